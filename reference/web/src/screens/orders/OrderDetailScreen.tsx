import { useState } from 'react';
import { AddressSection, ItemsSection, TotalsSection } from '../../components/orderSections';
import { asDay } from '../../format';
import { statusTitles, type Order } from '../../models/order';
import { cancelOrder } from '../../stores/orders';
import { Alert } from '../../ui/alerts';
import { ButtonRow, NavigationRow, Section, ValueRow } from '../../ui/list';
import { Screen } from '../../ui/Screen';

export function OrderDetailScreen({ order }: { order: Order }) {
  const [isConfirmingCancel, setConfirmingCancel] = useState(false);
  const [didFail, setFailed] = useState(false);

  function cancel() {
    cancelOrder(order).catch(() => setFailed(true));
  }

  return (
    <>
      <Screen title="Order Details" inline>
        <Section>
          <ValueRow label="Order Number" value={order.id} />
          <ValueRow label="Placed" value={asDay(order.placedAt)} />
          <ValueRow label="Status" value={statusTitles[order.status]} />
        </Section>
        <ItemsSection items={order.items} />
        <AddressSection address={order.address} />
        <TotalsSection items={order.items} deliveryCents={order.deliveryCents} />
        <Section>
          <NavigationRow to="help">Get Help</NavigationRow>
          {order.status === 'preparing' && (
            <ButtonRow destructive onClick={() => setConfirmingCancel(true)}>
              Cancel Order
            </ButtonRow>
          )}
        </Section>
      </Screen>
      {isConfirmingCancel && (
        <Alert
          title="Cancel This Order?"
          message="Your plants will go back to the greenhouse."
          cancelTitle="Keep Order"
          destructive={{ title: 'Yes, Cancel', run: cancel }}
          onDismiss={() => setConfirmingCancel(false)}
        />
      )}
      {didFail && (
        <Alert
          title="Order Not Canceled"
          message="Check your connection and try again."
          cancelTitle="OK"
          onDismiss={() => setFailed(false)}
        />
      )}
    </>
  );
}
