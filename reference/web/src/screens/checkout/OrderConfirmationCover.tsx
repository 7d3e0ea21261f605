import { Hero } from '../../components/Hero';
import { asPrice } from '../../format';
import { orderTotal, type Order } from '../../models/order';
import { PrimaryButton } from '../../ui/buttons';
import { Section, ValueRow } from '../../ui/list';
import { Modal } from '../../ui/Modal';
import { Screen } from '../../ui/Screen';

export function OrderConfirmationCover({ order, onDismiss }: { order: Order; onDismiss: () => void }) {
  return (
    <Modal kind="cover" label="Order Placed" onDismiss={onDismiss}>
      <Screen title="Order Placed" inline bottom={<PrimaryButton title="Continue Shopping" onClick={onDismiss} />}>
        <Hero symbol="checkmark.seal.fill" title="Thank you!" text="We’re wrapping your plants for the journey." />
        <Section>
          <ValueRow label="Order Number" value={order.id} />
          <ValueRow label="Total" value={asPrice(orderTotal(order))} />
        </Section>
      </Screen>
    </Modal>
  );
}
