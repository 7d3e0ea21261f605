import { useState } from 'react';
import { ProductRows } from '../../components/ProductRows';
import { applyFilter, noFilter } from '../../models/filter';
import { itemsOf } from '../../models/loadState';
import type { Category } from '../../models/product';
import { useModal } from '../../navigation/page';
import { catalog } from '../../stores/catalog';
import { useStore } from '../../stores/store';
import { IconButton, ProminentButton } from '../../ui/buttons';
import { Section } from '../../ui/list';
import { Progress } from '../../ui/Progress';
import { Screen } from '../../ui/Screen';
import { Unavailable } from '../../ui/Unavailable';
import { FilterSheet } from './FilterSheet';

export function CategoryScreen({ category }: { category: Category }) {
  const state = useStore(catalog);
  const [filter, setFilter] = useState(noFilter);
  const sheet = useModal('filter');
  const products = applyFilter(
    filter,
    itemsOf(state).filter((product) => product.category === category.id),
  );

  // Only a reload gets here before the catalog does.
  if (state.status === 'loading') return <Progress />;
  return (
    <>
      <Screen
        title={category.title}
        trailing={<IconButton title="Filter" symbol="line.3.horizontal.decrease.circle" onClick={sheet.open} />}
      >
        {products.length === 0 ? (
          <Unavailable
            title="No Matching Plants"
            symbol="slider.horizontal.3"
            description="Nothing in this category fits your filters."
          >
            <ProminentButton title="Clear Filters" onClick={() => setFilter(noFilter)} />
          </Unavailable>
        ) : (
          <Section footer="Every plant comes in a ceramic pot.">
            <ProductRows products={products} />
          </Section>
        )}
      </Screen>
      {sheet.isOpen && <FilterSheet filter={filter} onChange={setFilter} onDismiss={sheet.close} />}
    </>
  );
}
