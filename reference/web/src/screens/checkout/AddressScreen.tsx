import { useState } from 'react';
import { isValidAddress } from '../../models/profile';
import { usePush } from '../../navigation/page';
import { savedAddress } from '../../stores/account';
import { PrimaryButton } from '../../ui/buttons';
import { TextField } from '../../ui/fields';
import { Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';

export function AddressScreen() {
  const [address, setAddress] = useState(savedAddress.get);
  const push = usePush();

  function proceed() {
    savedAddress.set(address);
    push('delivery');
  }

  return (
    <Screen
      title="Address"
      inline
      bottom={<PrimaryButton title="Choose Delivery" disabled={!isValidAddress(address)} onClick={proceed} />}
    >
      <Section header="Recipient">
        <TextField
          label="Full Name"
          autoComplete="name"
          value={address.name}
          onChange={(name) => setAddress({ ...address, name })}
        />
      </Section>
      <Section header="Destination" footer="We deliver within the United States.">
        <TextField
          label="Street"
          autoComplete="address-line1"
          value={address.street}
          onChange={(street) => setAddress({ ...address, street })}
        />
        <TextField
          label="City"
          autoComplete="address-level2"
          value={address.city}
          onChange={(city) => setAddress({ ...address, city })}
        />
        <TextField
          label="ZIP Code"
          autoComplete="postal-code"
          inputMode="numeric"
          value={address.zipCode}
          onChange={(zipCode) => setAddress({ ...address, zipCode })}
        />
      </Section>
    </Screen>
  );
}
