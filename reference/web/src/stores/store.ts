import { useSyncExternalStore } from 'react';

export interface Store<Value> {
  get: () => Value;
  set: (value: Value) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Keeps in localStorage what the iOS app keeps in UserDefaults. */
export function persistedStore<Value>(key: string, initial: Value): Store<Value> {
  const store = createStore(initial);
  try {
    const saved = localStorage.getItem(key);
    if (saved !== null) store.set(JSON.parse(saved) as Value);
  } catch {
    // Storage that is blocked or unreadable counts as empty.
  }
  store.subscribe(() => {
    try {
      localStorage.setItem(key, JSON.stringify(store.get()));
    } catch {
      // Without storage, the value still lasts until the page is closed.
    }
  });
  return store;
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
