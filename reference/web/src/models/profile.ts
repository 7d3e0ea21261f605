export interface Profile {
  name: string;
  email: string;
}

export interface Address {
  name: string;
  street: string;
  city: string;
  zipCode: string;
}

export function isValidProfile({ name, email }: Profile): boolean {
  return name.trim() !== '' && /^[^@]+@[^@]*\.[^@]*$/.test(email.trim());
}

export function isValidAddress({ name, street, city, zipCode }: Address): boolean {
  return [name, street, city].every((field) => field.trim() !== '') && /^\d{5}$/.test(zipCode);
}
