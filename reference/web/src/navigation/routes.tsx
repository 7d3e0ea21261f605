import type { ReactNode } from 'react';
import { careGuides } from '../models/careGuide';
import { deliveryMethods } from '../models/order';
import { categories } from '../models/product';
import { AboutScreen } from '../screens/account/AboutScreen';
import { HelpScreen } from '../screens/account/HelpScreen';
import { SettingsScreen } from '../screens/account/SettingsScreen';
import { AddressScreen } from '../screens/checkout/AddressScreen';
import { DeliveryScreen } from '../screens/checkout/DeliveryScreen';
import { OrderReviewScreen } from '../screens/checkout/OrderReviewScreen';
import { OrderDetailScreen } from '../screens/orders/OrderDetailScreen';
import { OrdersScreen } from '../screens/orders/OrdersScreen';
import { ProductDetailScreen } from '../screens/product/ProductDetailScreen';
import { ReviewsScreen } from '../screens/product/ReviewsScreen';
import { CareGuideScreen } from '../screens/shop/CareGuideScreen';
import { CategoryScreen } from '../screens/shop/CategoryScreen';
import { Lookup, OrderLookup, ProductLookup } from './Lookup';

/** Routes that are followed by an id in the URL. */
const routesWithID = new Map<string, (id: string) => ReactNode>(
  Object.entries({
    category: (id: string) => (
      <Lookup id={id} items={categories} render={(category) => <CategoryScreen category={category} />} />
    ),
    product: (id: string) => <ProductLookup id={id} render={(product) => <ProductDetailScreen product={product} />} />,
    reviews: (id: string) => <ProductLookup id={id} render={(product) => <ReviewsScreen product={product} />} />,
    guide: (id: string) => <Lookup id={id} items={careGuides} render={(guide) => <CareGuideScreen guide={guide} />} />,
    summary: (id: string) => (
      <Lookup id={id} items={deliveryMethods} render={(method) => <OrderReviewScreen method={method} />} />
    ),
    order: (id: string) => <OrderLookup id={id} render={(order) => <OrderDetailScreen order={order} />} />,
  }),
);

const plainRoutes = new Map<string, ReactNode>(
  Object.entries({
    address: <AddressScreen />,
    delivery: <DeliveryScreen />,
    orders: <OrdersScreen />,
    settings: <SettingsScreen />,
    help: <HelpScreen />,
    about: <AboutScreen />,
  }),
);

/** The stack of pages that a path spells out, root first. It ends at the first unknown segment. */
export function pagesOf(fullPath: string, root: ReactNode): { path: string; content: ReactNode }[] {
  const [tab = '', ...segments] = fullPath.split('/').filter(Boolean);
  let path = `/${tab}`;
  const pages = [{ path, content: root }];
  for (let name = segments.shift(); name !== undefined; name = segments.shift()) {
    const withID = routesWithID.get(name);
    const id = withID && segments.shift();
    const content = id ? withID(id) : plainRoutes.get(name);
    if (!content) break;
    path += id ? `/${name}/${id}` : `/${name}`;
    pages.push({ path, content });
  }
  return pages;
}
