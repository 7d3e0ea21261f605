import { PlantImage } from '../../components/PlantImage';
import { Label, Row, Section } from '../../ui/list';
import { Screen } from '../../ui/Screen';

export function AboutScreen() {
  return (
    <Screen title="About" inline>
      <Section>
        <div className="row hero">
          <PlantImage name="fern" size={112} cornerRadius={24} />
          <h2 className="headline">A small greenhouse with big leaves</h2>
          <p className="subheadline secondary">
            Fernhollow is a made-up shop. Its plants, customers and reviews are sample data.
          </p>
        </div>
      </Section>
      <Section header="Our Promise">
        <Row>
          <Label title="Grown without peat" symbol="sun.max" />
        </Row>
        <Row>
          <Label title="Packed without plastic" symbol="shippingbox" />
        </Row>
        <Row>
          <Label title="Guaranteed for 30 days" symbol="checkmark.seal" />
        </Row>
      </Section>
    </Screen>
  );
}
