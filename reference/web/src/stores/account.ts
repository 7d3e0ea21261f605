import type { Address, Profile } from '../models/profile';
import { persistedStore } from './store';

export const profile = persistedStore<Profile>('profile', { name: 'Sam Sample', email: 'sam@example.com' });
export const savedAddress = persistedStore<Address>('address', {
  name: 'Sam Sample',
  street: '12 Example Lane',
  city: 'Springfield',
  zipCode: '12345',
});
export const orderUpdates = persistedStore('orderUpdates', true);
export const wateringReminders = persistedStore('wateringReminders', false);
