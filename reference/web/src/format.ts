const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const days = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

export const asPrice = (cents: number) => dollars.format(cents / 100);
export const asDay = (isoDate: string) => days.format(new Date(isoDate));
export const plural = (count: number, one: string, other: string) => `${count} ${count === 1 ? one : other}`;
