import { createStore } from '../stores/store';

const tabIDs = ['shop', 'search', 'favorites', 'cart', 'account'] as const;
export type TabID = (typeof tabIDs)[number];

interface RouterState {
  tab: TabID;
  /** Where each visited tab was left, such as `/shop/category/foliage`. */
  paths: Partial<Record<TabID, string>>;
  /** The open sheet or cover. It is part of the URL so that the browser's back button closes it. */
  modal: string | null;
}

function readLocation(paths: RouterState['paths']): RouterState {
  const tab = tabIDs.find((id) => id === location.pathname.split('/')[1]);
  return {
    tab: tab ?? 'shop',
    paths: { ...paths, [tab ?? 'shop']: tab ? location.pathname : '/shop' },
    modal: new URLSearchParams(location.search).get('modal'),
  };
}

export const router = createStore(readLocation({}));

const sync = () => router.set(readLocation(router.get().paths));
addEventListener('popstate', sync);

function currentURL(): string {
  const { tab, paths } = router.get();
  return (paths[tab] ?? '') + location.search;
}

export function navigate(url: string) {
  if (url === currentURL()) return;
  history.pushState({ from: currentURL() }, '', url);
  sync();
}

export function redirect(url: string) {
  history.replaceState(null, '', url);
  sync();
}

/** Pops the browser's history when that leads to `url`, so that both back buttons agree. */
export function goBackTo(url: string) {
  const entry = history.state as { from: string } | null;
  if (entry?.from === url) history.back();
  else redirect(url);
}

export function finishCheckout() {
  const state = router.get();
  router.set({ ...state, paths: { ...state.paths, cart: '/cart' } });
  redirect('/shop');
}
