import type { Address } from './profile';

export interface LineItem {
  productID: string;
  name: string;
  imageName: string;
  priceCents: number;
  quantity: number;
}

export const statusTitles = {
  preparing: 'Preparing',
  shipped: 'Shipped',
  delivered: 'Delivered',
  canceled: 'Canceled',
};

export interface OrderReceipt {
  id: string;
  placedAt: string;
  status: keyof typeof statusTitles;
}

export interface Order extends OrderReceipt {
  items: LineItem[];
  deliveryCents: number;
  address: Address;
}

export const deliveryMethods = [
  { id: 'standard', title: 'Standard', detail: '3 to 5 business days', priceCents: 500 },
  { id: 'express', title: 'Express', detail: 'Next business day', priceCents: 1400 },
] as const;

export type DeliveryMethod = (typeof deliveryMethods)[number];

export interface OrderRequest {
  items: LineItem[];
  address: Address;
  delivery: DeliveryMethod['id'];
}

export const lineTotal = (item: LineItem) => item.priceCents * item.quantity;
export const itemCount = (items: LineItem[]) => items.reduce((sum, item) => sum + item.quantity, 0);
export const subtotal = (items: LineItem[]) => items.reduce((sum, item) => sum + lineTotal(item), 0);
export const orderTotal = (order: Order) => subtotal(order.items) + order.deliveryCents;
