import { useState } from 'react';
import { asPrice } from '../../format';
import { deliveryMethods, type DeliveryMethod } from '../../models/order';
import { usePush } from '../../navigation/page';
import { PrimaryButton } from '../../ui/buttons';
import { Choice } from '../../ui/fields';
import { Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';

export function DeliveryScreen() {
  const [selected, setSelected] = useState<DeliveryMethod['id']>('standard');
  const push = usePush();
  return (
    <Screen
      title="Delivery"
      inline
      bottom={<PrimaryButton title="Review Order" onClick={() => push(`summary/${selected}`)} />}
    >
      <Section header="Delivery Speed" footer="Plants travel upright in recyclable packaging.">
        {deliveryMethods.map(({ id, title, detail, priceCents }) => (
          <Choice key={id} group="delivery" isSelected={id === selected} onSelect={() => setSelected(id)}>
            <span className="stack">
              <span>{title}</span>
              <span className="footnote secondary">{detail}</span>
            </span>
            <span className="secondary">{asPrice(priceCents)}</span>
          </Choice>
        ))}
      </Section>
    </Screen>
  );
}
