import { useState } from 'react';
import { orderUpdates, wateringReminders } from '../../stores/account';
import { cart } from '../../stores/cart';
import { favorites } from '../../stores/favorites';
import { useStore } from '../../stores/store';
import { Alert } from '../../ui/alerts';
import { Toggle } from '../../ui/fields';
import { ButtonRow, Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';

function erase() {
  cart.set([]);
  favorites.set([]);
}

export function SettingsScreen() {
  const wantsUpdates = useStore(orderUpdates);
  const wantsReminders = useStore(wateringReminders);
  const [isConfirmingErase, setConfirmingErase] = useState(false);
  return (
    <>
      <Screen title="Settings">
        <Section header="Notifications">
          <Toggle label="Order Updates" isOn={wantsUpdates} onChange={orderUpdates.set} />
          <Toggle label="Watering Reminders" isOn={wantsReminders} onChange={wateringReminders.set} />
        </Section>
        <Section footer="Empties your cart and favorites on this device.">
          <ButtonRow destructive onClick={() => setConfirmingErase(true)}>
            Erase Saved Plants
          </ButtonRow>
        </Section>
      </Screen>
      {isConfirmingErase && (
        <Alert
          title="Erase Cart and Favorites?"
          message="This can’t be undone."
          cancelTitle="Cancel"
          destructive={{ title: 'Erase', run: erase }}
          onDismiss={() => setConfirmingErase(false)}
        />
      )}
    </>
  );
}
