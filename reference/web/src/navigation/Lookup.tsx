import { useEffect, type ReactNode } from 'react';
import { itemsOf } from '../models/loadState';
import type { Order } from '../models/order';
import type { Product } from '../models/product';
import { catalog } from '../stores/catalog';
import { favorites } from '../stores/favorites';
import { useOrders } from '../stores/orders';
import { useStore } from '../stores/store';
import { Progress } from '../ui/Progress';
import { usePage } from './page';
import { redirect } from './router';

interface Props<Item> {
  id: string;
  render: (item: Item) => ReactNode;
}

/** iOS routes carry whole values, URLs only ids. An id that leads nowhere returns to the page before. */
export function Lookup<Item extends { id: string }>({
  id,
  items,
  isLoading = false,
  render,
}: Props<Item> & { items: readonly Item[]; isLoading?: boolean }) {
  const { parent, isActive } = usePage();
  const item = items.find((candidate) => candidate.id === id);
  const fallback = !item && !isLoading && isActive ? parent?.path : undefined;
  useEffect(() => {
    if (fallback) redirect(fallback);
  }, [fallback]);
  return item ? render(item) : <Progress />;
}

export function ProductLookup(props: Props<Product>) {
  const state = useStore(catalog);
  const saved = useStore(favorites);
  return <Lookup {...props} items={[...itemsOf(state), ...saved]} isLoading={state.status === 'loading'} />;
}

export function OrderLookup(props: Props<Order>) {
  const state = useOrders();
  return <Lookup {...props} items={itemsOf(state)} isLoading={state.status === 'loading'} />;
}
