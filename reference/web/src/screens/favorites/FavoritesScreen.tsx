import { ProductRows } from '../../components/ProductRows';
import { favorites } from '../../stores/favorites';
import { useStore } from '../../stores/store';
import { Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';
import { Unavailable } from '../../ui/Unavailable';

export function FavoritesScreen() {
  const products = useStore(favorites);
  return (
    <Screen title="Favorites">
      {products.length === 0 ? (
        <Unavailable title="No Favorites Yet" symbol="heart" description="Tap the heart on a plant to keep it here." />
      ) : (
        <Section header="Saved for Later">
          <ProductRows products={products} />
        </Section>
      )}
    </Screen>
  );
}
