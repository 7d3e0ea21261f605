import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { usePage } from '../navigation/page';
import { BackButton } from './BackButton';

interface Props {
  title: string;
  /** A small title in the bar instead of a large one above the content. */
  inline?: boolean;
  leading?: ReactNode;
  trailing?: ReactNode;
  /** Stays below the scrolling content. */
  bottom?: ReactNode;
  children: ReactNode;
}

const largeTitleHeight = 40;

export function Screen({ title, inline = false, leading, trailing, bottom, children }: Props) {
  const { path, isActive, reportTitle } = usePage();
  const [isScrolled, setScrolled] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const collapseAt = inline ? 0 : largeTitleHeight;

  useLayoutEffect(() => reportTitle?.(path, title), [reportTitle, path, title]);
  useLayoutEffect(() => {
    if (isActive) document.title = title;
  }, [isActive, title]);
  // A page that is hidden in mid-scroll reports an offset of zero, so measure again on its return.
  useLayoutEffect(() => {
    if (isActive && content.current) setScrolled(content.current.scrollTop > collapseAt);
  }, [isActive, collapseAt]);

  return (
    <div className="screen">
      <header className={isScrolled ? 'nav-bar scrolled' : 'nav-bar'}>
        <div>{leading ?? <BackButton pageTitle={title} />}</div>
        {inline ? (
          <h1 className="headline">{title}</h1>
        ) : (
          <span className="headline" aria-hidden>
            {isScrolled && title}
          </span>
        )}
        <div>{trailing}</div>
      </header>
      <div
        ref={content}
        className="content"
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop > collapseAt)}
      >
        {!inline && <h1 className="large-title">{title}</h1>}
        {children}
      </div>
      {bottom && <div className="bottom-inset">{bottom}</div>}
    </div>
  );
}
