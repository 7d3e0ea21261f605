import { PlantImage } from '../../components/PlantImage';
import { ProductRows } from '../../components/ProductRows';
import { plural } from '../../format';
import { careGuides } from '../../models/careGuide';
import { categories, type Product } from '../../models/product';
import { pictureURL } from '../../pictures';
import { catalog, loadCatalog } from '../../stores/catalog';
import { useStore } from '../../stores/store';
import { Label, NavigationRow, Section } from '../../ui/list';
import { Progress } from '../../ui/Progress';
import { Screen } from '../../ui/Screen';
import { LoadFailed, Unavailable } from '../../ui/Unavailable';

export function ShopScreen() {
  const state = useStore(catalog);
  return (
    <Screen title="Fernhollow">
      {state.status === 'loading' && <Progress label="Loading plants…" />}
      {state.status === 'failed' && <LoadFailed title="Couldn’t Load the Shop" retry={loadCatalog} />}
      {state.status === 'loaded' && <Storefront products={state.value} />}
    </Screen>
  );
}

function Storefront({ products }: { products: Product[] }) {
  if (products.length === 0) {
    return (
      <Unavailable
        title="The Greenhouse Is Empty"
        symbol="shippingbox"
        description="New plants arrive every week. Check back soon."
      />
    );
  }
  return (
    <>
      <Section>
        <div className="row banner">
          <div className="stack loose">
            <h2 className="title">Bring the outside in</h2>
            <p className="subheadline">Potted by hand and delivered to your door.</p>
          </div>
          <img src={pictureURL('fern')} alt="" width={112} height={112} />
        </div>
      </Section>
      <Section header="Staff Picks">
        <ProductRows products={products.filter((product) => product.isFeatured)} />
      </Section>
      <Section header="Categories">
        {categories.map(({ id, title, imageName }) => (
          <NavigationRow key={id} to={`category/${id}`}>
            <PlantImage name={imageName} size={36} />
            <span className="grow">{title}</span>
            <span className="secondary">
              {plural(products.filter((product) => product.category === id).length, 'plant', 'plants')}
            </span>
          </NavigationRow>
        ))}
      </Section>
      <Section header="Plant Care">
        {careGuides.map(({ id, title, symbol }) => (
          <NavigationRow key={id} to={`guide/${id}`}>
            <Label title={title} symbol={symbol} />
          </NavigationRow>
        ))}
      </Section>
    </>
  );
}
