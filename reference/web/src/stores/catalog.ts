import { api } from '../api';
import { settle, type LoadState } from '../models/loadState';
import type { Product } from '../models/product';
import { createStore } from './store';

export const catalog = createStore<LoadState<Product[]>>({ status: 'loading' });

export async function loadCatalog() {
  catalog.set({ status: 'loading' });
  catalog.set(await settle(api.products()));
}
