import { asPrice } from '../format';
import { lineTotal, subtotal, type LineItem } from '../models/order';
import type { Address } from '../models/profile';
import { Row, Section, ValueRow } from '../ui/list';
import { PlantImage } from './PlantImage';

export function ItemsSection({ items }: { items: LineItem[] }) {
  return (
    <Section header="Your Plants">
      {items.map((item) => (
        <Row key={item.productID}>
          <PlantImage name={item.imageName} size={44} />
          <div className="stack">
            <span>{item.name}</span>
            <span className="footnote secondary">Quantity: {item.quantity}</span>
          </div>
          <span className="secondary">{asPrice(lineTotal(item))}</span>
        </Row>
      ))}
    </Section>
  );
}

export function AddressSection({ address }: { address: Address }) {
  return (
    <Section header="Ship To">
      <Row>
        <div className="stack">
          <span>{address.name}</span>
          <span className="footnote secondary">
            {address.street}, {address.city} {address.zipCode}
          </span>
        </div>
      </Row>
    </Section>
  );
}

export function TotalsSection({ items, deliveryCents }: { items: LineItem[]; deliveryCents: number }) {
  return (
    <Section>
      <ValueRow label="Subtotal" value={asPrice(subtotal(items))} />
      <ValueRow label="Delivery" value={asPrice(deliveryCents)} />
      <ValueRow label="Total" value={asPrice(subtotal(items) + deliveryCents)} bold />
    </Section>
  );
}
