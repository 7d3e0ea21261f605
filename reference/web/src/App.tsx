import { NavigationStack } from './navigation/NavigationStack';
import { router } from './navigation/router';
import { TabBar } from './navigation/TabBar';
import { tabs } from './navigation/tabs';
import { useStore } from './stores/store';

export function App() {
  const { tab: selected, paths } = useStore(router);
  return (
    <div className="app">
      <main>
        {tabs.map(({ id, root }) => {
          // A tab is built on its first visit and then kept, as in a TabView.
          const path = paths[id];
          return path && <NavigationStack key={id} path={path} root={root} isSelected={id === selected} />;
        })}
      </main>
      <TabBar />
    </div>
  );
}
