import { useEffect } from 'react';
import { api } from '../api';
import { settle, type LoadState } from '../models/loadState';
import type { DeliveryMethod, LineItem, Order } from '../models/order';
import type { Address } from '../models/profile';
import { createStore, useStore } from './store';

const fetched = createStore<LoadState<Order[]> | undefined>(undefined);
/** Orders placed or changed in this page. The server's list can lag behind them. */
const changed = createStore<Record<string, Order>>({});

export async function loadOrdersIfNeeded() {
  const status = fetched.get()?.status;
  if (status === 'loading' || status === 'loaded') return;
  fetched.set({ status: 'loading' });
  fetched.set(await settle(api.orders()));
}

/** All orders, newest first. */
export function useOrders(): LoadState<Order[]> {
  const state = useStore(fetched) ?? { status: 'loading' };
  const local = useStore(changed);
  useEffect(() => void loadOrdersIfNeeded(), []);
  if (state.status !== 'loaded') return state;
  const merged = [...state.value.filter(({ id }) => !(id in local)), ...Object.values(local)];
  return { status: 'loaded', value: merged.sort((a, b) => b.placedAt.localeCompare(a.placedAt)) };
}

export async function placeOrder(items: LineItem[], address: Address, method: DeliveryMethod): Promise<Order> {
  const receipt = await api.placeOrder({ items, address, delivery: method.id });
  const order = { ...receipt, items, address, deliveryCents: method.priceCents };
  changed.set({ ...changed.get(), [order.id]: order });
  return order;
}

export async function cancelOrder(order: Order) {
  const { status } = await api.cancelOrder(order.id);
  changed.set({ ...changed.get(), [order.id]: { ...order, status } });
}
