import type { Product } from './product';

export const sorts = [
  { title: 'Recommended', direction: 0 },
  { title: 'Lowest Price', direction: 1 },
  { title: 'Highest Price', direction: -1 },
] as const;

export interface Filter {
  sort: (typeof sorts)[number];
  petFriendlyOnly: boolean;
  inStockOnly: boolean;
}

export const noFilter: Filter = { sort: sorts[0], petFriendlyOnly: false, inStockOnly: false };

export function applyFilter(filter: Filter, products: Product[]): Product[] {
  return products
    .filter((product) => product.isPetFriendly || !filter.petFriendlyOnly)
    .filter((product) => product.isInStock || !filter.inStockOnly)
    .sort((a, b) => filter.sort.direction * (a.priceCents - b.priceCents));
}
