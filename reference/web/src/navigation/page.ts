import { createContext, useContext } from 'react';
import { useStore } from '../stores/store';
import { goBackTo, navigate, router } from './router';

/** A page's place in its navigation stack. */
export interface Page {
  path: string;
  isActive: boolean;
  parent?: { path: string; title: string | undefined };
  reportTitle?: (path: string, title: string) => void;
}

export const PageContext = createContext<Page>({ path: '', isActive: true });

export const usePage = () => useContext(PageContext);

export function usePush(): (route: string) => void {
  const { path } = usePage();
  return (route) => navigate(`${path}/${route}`);
}

export function useModal(name: string) {
  const { path, isActive } = usePage();
  const { modal } = useStore(router);
  return {
    isOpen: isActive && modal === name,
    open: () => navigate(`${path}?modal=${name}`),
    close: () => goBackTo(path),
  };
}
