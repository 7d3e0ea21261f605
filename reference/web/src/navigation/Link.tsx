import type { ComponentProps, MouseEvent } from 'react';
import { navigate } from './router';

export function Link(props: ComponentProps<'a'> & { href: string }) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  }
  return <a {...props} onClick={follow} />;
}
