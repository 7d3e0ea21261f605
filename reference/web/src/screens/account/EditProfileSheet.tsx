import { useState } from 'react';
import { isValidProfile } from '../../models/profile';
import { profile } from '../../stores/account';
import { BarButton } from '../../ui/buttons';
import { TextField } from '../../ui/fields';
import { Section } from '../../ui/list';
import { Modal } from '../../ui/Modal';
import { Screen } from '../../ui/Screen';

export function EditProfileSheet({ onDismiss }: { onDismiss: () => void }) {
  const [draft, setDraft] = useState(profile.get);

  function save() {
    profile.set(draft);
    onDismiss();
  }

  return (
    <Modal kind="sheet" label="Your Profile" onDismiss={onDismiss}>
      <Screen
        title="Your Profile"
        inline
        leading={<BarButton title="Cancel" onClick={onDismiss} />}
        trailing={<BarButton title="Save" bold disabled={!isValidProfile(draft)} onClick={save} />}
      >
        <Section header="Contact Details" footer="We send receipts to this address.">
          <TextField
            label="Name"
            autoComplete="name"
            value={draft.name}
            onChange={(name) => setDraft({ ...draft, name })}
          />
          <TextField
            label="Email"
            type="email"
            autoComplete="email"
            value={draft.email}
            onChange={(email) => setDraft({ ...draft, email })}
          />
        </Section>
      </Screen>
    </Modal>
  );
}
