export type LoadState<Value> = { status: 'loading' } | { status: 'failed' } | { status: 'loaded'; value: Value };

export function settle<Value>(request: Promise<Value>): Promise<LoadState<Value>> {
  return request.then(
    (value) => ({ status: 'loaded', value }),
    () => ({ status: 'failed' }),
  );
}

export function itemsOf<Item>(state: LoadState<Item[]>): Item[] {
  return state.status === 'loaded' ? state.value : [];
}
