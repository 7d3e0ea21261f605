import type { ReactNode } from 'react';
import { AccountScreen } from '../screens/account/AccountScreen';
import { CartScreen } from '../screens/cart/CartScreen';
import { FavoritesScreen } from '../screens/favorites/FavoritesScreen';
import { SearchScreen } from '../screens/search/SearchScreen';
import { ShopScreen } from '../screens/shop/ShopScreen';
import type { SymbolName } from '../ui/symbols';
import type { TabID } from './router';

export const tabs: { id: TabID; title: string; symbol: SymbolName; root: ReactNode }[] = [
  { id: 'shop', title: 'Shop', symbol: 'house.fill', root: <ShopScreen /> },
  { id: 'search', title: 'Search', symbol: 'magnifyingglass', root: <SearchScreen /> },
  { id: 'favorites', title: 'Favorites', symbol: 'heart.fill', root: <FavoritesScreen /> },
  { id: 'cart', title: 'Cart', symbol: 'cart.fill', root: <CartScreen /> },
  { id: 'account', title: 'Account', symbol: 'person.crop.circle.fill', root: <AccountScreen /> },
];
