import { asPrice } from '../format';
import type { Product } from '../models/product';
import { NavigationRow } from '../ui/list';
import { PlantImage } from './PlantImage';

export function ProductRows({ products }: { products: Product[] }) {
  return products.map((product) => (
    <NavigationRow key={product.id} to={`product/${product.id}`}>
      <PlantImage name={product.imageName} size={60} />
      <div className="stack">
        <span className="headline">{product.name}</span>
        <span className="footnote secondary">{product.botanicalName}</span>
      </div>
      {product.isInStock ? (
        <span className="subheadline">{asPrice(product.priceCents)}</span>
      ) : (
        <span className="subheadline sold-out">Sold Out</span>
      )}
    </NavigationRow>
  ));
}
