import { useCallback, useState, type ReactNode } from 'react';
import { PageContext } from './page';
import { pagesOf } from './routes';

/** Covered pages stay mounted but hidden, so that going back finds them as they were left. */
export function NavigationStack({ path, root, isSelected }: { path: string; root: ReactNode; isSelected: boolean }) {
  const [titles, setTitles] = useState<Record<string, string>>({});
  const reportTitle = useCallback((pagePath: string, title: string) => {
    setTitles((known) => ({ ...known, [pagePath]: title }));
  }, []);

  return pagesOf(path, root).map((page, index, pages) => {
    const isActive = isSelected && index === pages.length - 1;
    const below = pages[index - 1];
    const parent = below && { path: below.path, title: titles[below.path] };
    return (
      <div key={page.path} className="page" hidden={!isActive}>
        <PageContext value={{ path: page.path, isActive, parent, reportTitle }}>{page.content}</PageContext>
      </div>
    );
  });
}
