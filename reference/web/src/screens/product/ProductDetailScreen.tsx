import { asPrice } from '../../format';
import { careGuides } from '../../models/careGuide';
import type { Product } from '../../models/product';
import { useModal } from '../../navigation/page';
import { pictureURL } from '../../pictures';
import { addToCart, cart } from '../../stores/cart';
import { favorites, toggleFavorite } from '../../stores/favorites';
import { useStore } from '../../stores/store';
import { IconButton, PrimaryButton } from '../../ui/buttons';
import { Label, NavigationRow, Row, Section, ValueRow } from '../../ui/list';
import { Screen } from '../../ui/Screen';
import { PlantPictureCover } from './PlantPictureCover';

export function ProductDetailScreen({ product }: { product: Product }) {
  const cover = useModal('picture');
  const guide = careGuides.find(({ id }) => id === product.careGuideID);
  return (
    <>
      <Screen
        title={product.name}
        inline
        trailing={<FavoriteButton product={product} />}
        bottom={<PrimaryButton title="Add to Cart" disabled={!product.isInStock} onClick={() => addToCart(product)} />}
      >
        <Section>
          <button className="row product-picture" aria-label="Enlarge Picture" onClick={cover.open}>
            <img src={pictureURL(product.imageName)} alt="" width={180} height={180} />
          </button>
          <Row>
            <div className="stack loose">
              <div className="spread">
                <span className="title">{asPrice(product.priceCents)}</span>
                <span className="subheadline" role="status">
                  <Availability product={product} />
                </span>
              </div>
              <p className="subheadline secondary">{product.summary}</p>
            </div>
          </Row>
        </Section>
        <Section header="At a Glance">
          <ValueRow label="Light" value={product.light} />
          <ValueRow label="Water" value={product.water} />
          <ValueRow label="Pets" value={product.isPetFriendly ? 'Pet Friendly' : 'Keep out of reach'} />
        </Section>
        <Section>
          <NavigationRow to={`reviews/${product.id}`}>
            <Label title="Customer Reviews" symbol="star" />
          </NavigationRow>
          {guide && (
            <NavigationRow to={`guide/${guide.id}`}>
              <Label title="How to Care for It" symbol="book" />
            </NavigationRow>
          )}
        </Section>
      </Screen>
      {cover.isOpen && <PlantPictureCover product={product} onDismiss={cover.close} />}
    </>
  );
}

function Availability({ product }: { product: Product }) {
  const item = useStore(cart).find(({ productID }) => productID === product.id);
  if (!product.isInStock) return <span className="sold-out">Sold Out</span>;
  return item && <span className="accent">{item.quantity} in your cart</span>;
}

function FavoriteButton({ product }: { product: Product }) {
  const isFavorite = useStore(favorites).some(({ id }) => id === product.id);
  return (
    <IconButton
      title={isFavorite ? 'Remove from Favorites' : 'Add to Favorites'}
      symbol={isFavorite ? 'heart.fill' : 'heart'}
      onClick={() => toggleFavorite(product)}
    />
  );
}
