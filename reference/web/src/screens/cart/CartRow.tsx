import { PlantImage } from '../../components/PlantImage';
import { asPrice } from '../../format';
import { lineTotal, type LineItem } from '../../models/order';
import { setQuantity } from '../../stores/cart';
import { IconButton } from '../../ui/buttons';
import { Row } from '../../ui/list';

export function CartRow({ item }: { item: LineItem }) {
  return (
    <Row>
      <PlantImage name={item.imageName} size={60} />
      <div className="stack">
        <span className="headline">{item.name}</span>
        <span className="subheadline secondary">{asPrice(lineTotal(item))}</span>
      </div>
      <div className="stepper">
        <IconButton
          title="Decrease Quantity"
          symbol="minus.circle"
          onClick={() => setQuantity(item.productID, item.quantity - 1)}
        />
        <output>{item.quantity}</output>
        <IconButton
          title="Increase Quantity"
          symbol="plus.circle"
          onClick={() => setQuantity(item.productID, item.quantity + 1)}
        />
      </div>
    </Row>
  );
}
