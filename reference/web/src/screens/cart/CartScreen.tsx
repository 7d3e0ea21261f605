import { useState } from 'react';
import { asPrice, plural } from '../../format';
import { itemCount, subtotal } from '../../models/order';
import { usePush } from '../../navigation/page';
import { navigate } from '../../navigation/router';
import { cart } from '../../stores/cart';
import { useStore } from '../../stores/store';
import { ConfirmationDialog } from '../../ui/alerts';
import { PrimaryButton, ProminentButton } from '../../ui/buttons';
import { ButtonRow, Section, ValueRow } from '../../ui/list';
import { Screen } from '../../ui/Screen';
import { Unavailable } from '../../ui/Unavailable';
import { CartRow } from './CartRow';

export function CartScreen() {
  const items = useStore(cart);
  const push = usePush();
  const [isConfirmingClear, setConfirmingClear] = useState(false);

  if (items.length === 0) {
    return (
      <Screen key="empty" title="Cart">
        <Unavailable title="Your Cart Is Empty" symbol="cart" description="Plants you add will wait for you here.">
          <ProminentButton title="Browse Plants" onClick={() => navigate('/shop')} />
        </Unavailable>
      </Screen>
    );
  }
  return (
    <>
      <Screen title="Cart" bottom={<PrimaryButton title="Checkout" onClick={() => push('address')} />}>
        <Section header={plural(itemCount(items), 'item', 'items')}>
          {items.map((item) => (
            <CartRow key={item.productID} item={item} />
          ))}
        </Section>
        <Section footer="Delivery is added at checkout.">
          <ValueRow label="Subtotal" value={asPrice(subtotal(items))} />
        </Section>
        <Section>
          <ButtonRow destructive onClick={() => setConfirmingClear(true)}>
            Clear Cart
          </ButtonRow>
        </Section>
      </Screen>
      {isConfirmingClear && (
        <ConfirmationDialog
          title="Remove everything from your cart?"
          destructive={{ title: 'Remove All', run: () => cart.set([]) }}
          cancelTitle="Cancel"
          onDismiss={() => setConfirmingClear(false)}
        />
      )}
    </>
  );
}
