import type { Order, OrderReceipt, OrderRequest } from './models/order';
import type { Product } from './models/product';
import type { Review, ReviewDraft } from './models/review';

async function send<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const response = await fetch(`/api/v1/${path}`, init);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return (await response.json()) as Reply;
}

/** A reply of another shape is a failed load, as it is for Swift's decoder. */
async function getList<Item>(path: string): Promise<Item[]> {
  const reply = await send<unknown>(path);
  if (!Array.isArray(reply)) throw new Error(`${path} did not answer with a list`);
  return reply as Item[];
}

function post<Reply>(path: string, body: object): Promise<Reply> {
  return send(path, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });
}

export const api = {
  products: () => getList<Product>('products'),
  reviews: (productID: string) => getList<Review>(`products/${productID}/reviews`),
  submitReview: (draft: ReviewDraft) => post<Pick<Review, 'id' | 'date'>>('reviews', draft),
  orders: () => getList<Order>('orders'),
  placeOrder: (request: OrderRequest) => post<OrderReceipt>('orders', request),
  cancelOrder: (id: string) => post<OrderReceipt>(`orders/${id}/cancel`, {}),
};
