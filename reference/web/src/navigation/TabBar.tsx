import { itemCount } from '../models/order';
import { cart } from '../stores/cart';
import { useStore } from '../stores/store';
import { Icon } from '../ui/Icon';
import { Link } from './Link';
import { router } from './router';
import { tabs } from './tabs';

export function TabBar() {
  const { tab: selected, paths } = useStore(router);
  const count = itemCount(useStore(cart));
  return (
    <nav className="tab-bar">
      {tabs.map(({ id, title, symbol }) => {
        // Tapping the selected tab pops to its root; another tab opens where it was left.
        const href = (id === selected ? undefined : paths[id]) ?? `/${id}`;
        return (
          <Link key={id} href={href} aria-current={id === selected ? 'page' : undefined}>
            <Icon name={symbol} />
            <span>{title}</span>
            {id === 'cart' && count > 0 && <span className="badge">{count}</span>}
          </Link>
        );
      })}
    </nav>
  );
}
