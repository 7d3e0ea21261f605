import { useState } from 'react';
import { AddressSection, ItemsSection, TotalsSection } from '../../components/orderSections';
import type { DeliveryMethod, Order } from '../../models/order';
import { finishCheckout } from '../../navigation/router';
import { savedAddress } from '../../stores/account';
import { cart } from '../../stores/cart';
import { placeOrder } from '../../stores/orders';
import { useStore } from '../../stores/store';
import { Alert } from '../../ui/alerts';
import { PrimaryButton } from '../../ui/buttons';
import { Label, Row, Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';
import { OrderConfirmationCover } from './OrderConfirmationCover';

export function OrderReviewScreen({ method }: { method: DeliveryMethod }) {
  const items = useStore(cart);
  const address = useStore(savedAddress);
  const [isPlacing, setPlacing] = useState(false);
  const [didFail, setFailed] = useState(false);
  const [placedOrder, setPlacedOrder] = useState<Order>();

  async function place() {
    setPlacing(true);
    try {
      setPlacedOrder(await placeOrder(items, address, method));
      cart.set([]);
    } catch {
      setFailed(true);
    }
    setPlacing(false);
  }

  return (
    <>
      <Screen
        title="Order Summary"
        inline
        bottom={
          <PrimaryButton title="Place Order" disabled={isPlacing || items.length === 0} onClick={() => void place()} />
        }
      >
        <ItemsSection items={items} />
        <AddressSection address={address} />
        <Section header="Payment">
          <Row>
            <Label title="Pay on delivery" symbol="creditcard" />
          </Row>
        </Section>
        <TotalsSection items={items} deliveryCents={method.priceCents} />
      </Screen>
      {didFail && (
        <Alert
          title="Order Not Placed"
          message="Something went wrong on our side. Your cart is unchanged."
          cancelTitle="OK"
          onDismiss={() => setFailed(false)}
        />
      )}
      {placedOrder && <OrderConfirmationCover order={placedOrder} onDismiss={finishCheckout} />}
    </>
  );
}
