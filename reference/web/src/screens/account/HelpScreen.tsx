import { Section, TitledText, ValueRow } from '../../ui/list';
import { Screen } from '../../ui/Screen';

export function HelpScreen() {
  return (
    <Screen title="Help">
      <Section header="Common Questions">
        <TitledText
          title="What if my plant arrives damaged?"
          text="Tell us within 30 days and we’ll replace it for free."
        />
        <TitledText title="Can I change my order?" text="You can cancel it until it ships, then place a new one." />
        <TitledText title="Do you ship in winter?" text="Yes. On cold days we add a heat pack to the box." />
      </Section>
      <Section header="Contact Us" footer="We reply within one business day.">
        <ValueRow label="Email" value="help@fernhollow.example" />
      </Section>
    </Screen>
  );
}
