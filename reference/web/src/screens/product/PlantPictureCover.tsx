import { PlantImage } from '../../components/PlantImage';
import type { Product } from '../../models/product';
import { IconButton } from '../../ui/buttons';
import { Modal } from '../../ui/Modal';
import { Screen } from '../../ui/Screen';

export function PlantPictureCover({ product, onDismiss }: { product: Product; onDismiss: () => void }) {
  return (
    <Modal kind="cover" label="A Closer Look" onDismiss={onDismiss}>
      <Screen title="A Closer Look" inline trailing={<IconButton title="Close" symbol="xmark" onClick={onDismiss} />}>
        <div className="placeholder close-up">
          <PlantImage name={product.imageName} size={361} cornerRadius={24} />
          <h2 className="title">{product.botanicalName}</h2>
          <p className="subheadline secondary">Each plant is unique, so yours will look a little different.</p>
        </div>
      </Screen>
    </Modal>
  );
}
