import type { Product } from '../models/product';
import { persistedStore } from './store';

export const favorites = persistedStore<Product[]>('favorites', []);

export function toggleFavorite(product: Product) {
  const others = favorites.get().filter(({ id }) => id !== product.id);
  favorites.set(others.length < favorites.get().length ? others : [...others, product]);
}
