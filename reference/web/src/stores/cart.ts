import type { LineItem } from '../models/order';
import type { Product } from '../models/product';
import { persistedStore } from './store';

export const cart = persistedStore<LineItem[]>('cart', []);

export function addToCart({ id, name, imageName, priceCents }: Product) {
  const item = cart.get().find(({ productID }) => productID === id);
  if (item) setQuantity(id, item.quantity + 1);
  else cart.set([...cart.get(), { productID: id, name, imageName, priceCents, quantity: 1 }]);
}

/** A quantity of zero removes the item. */
export function setQuantity(productID: string, quantity: number) {
  const items = cart.get().map((item) => (item.productID === productID ? { ...item, quantity } : item));
  cart.set(items.filter((item) => item.quantity > 0));
}
