export const categories = [
  { id: 'foliage', title: 'Foliage', imageName: 'pilea' },
  { id: 'succulents', title: 'Succulents', imageName: 'aloe' },
  { id: 'flowering', title: 'Flowering', imageName: 'orchid' },
] as const;

export type Category = (typeof categories)[number];

export interface Product {
  id: string;
  name: string;
  botanicalName: string;
  summary: string;
  category: Category['id'];
  priceCents: number;
  imageName: string;
  light: string;
  water: string;
  isPetFriendly: boolean;
  isInStock: boolean;
  isFeatured: boolean;
  careGuideID: string;
}

export function matches(product: Product, query: string): boolean {
  return [product.name, product.botanicalName].some((name) => name.toLowerCase().includes(query.toLowerCase()));
}
