import { useModal } from '../../navigation/page';
import { profile } from '../../stores/account';
import { useStore } from '../../stores/store';
import { Icon } from '../../ui/Icon';
import { ButtonRow, Label, NavigationRow, Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';
import { EditProfileSheet } from './EditProfileSheet';

export function AccountScreen() {
  const { name, email } = useStore(profile);
  const sheet = useModal('profile');
  return (
    <>
      <Screen title="Account">
        <Section>
          <div className="row banner profile">
            <Icon name="person.crop.circle.fill" />
            <div className="stack">
              <h2 className="title">{name}</h2>
              <p className="subheadline">{email}</p>
            </div>
          </div>
          <ButtonRow onClick={sheet.open}>Edit Profile</ButtonRow>
        </Section>
        <Section>
          <NavigationRow to="orders">
            <Label title="Order History" symbol="shippingbox" />
          </NavigationRow>
          <NavigationRow to="settings">
            <Label title="Settings" symbol="gearshape" />
          </NavigationRow>
        </Section>
        <Section header="Support">
          <NavigationRow to="help">
            <Label title="Help" symbol="questionmark.circle" />
          </NavigationRow>
          <NavigationRow to="about">
            <Label title="About Fernhollow" symbol="info.circle" />
          </NavigationRow>
        </Section>
      </Screen>
      {sheet.isOpen && <EditProfileSheet onDismiss={sheet.close} />}
    </>
  );
}
