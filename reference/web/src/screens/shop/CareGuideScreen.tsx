import { Hero } from '../../components/Hero';
import type { CareGuide } from '../../models/careGuide';
import { Section, TitledText } from '../../ui/list';
import { Screen } from '../../ui/Screen';

export function CareGuideScreen({ guide }: { guide: CareGuide }) {
  return (
    <Screen title="Care Guide" inline>
      <Hero symbol={guide.symbol} title={guide.title} text={guide.summary} />
      <Section header="Step by Step">
        {guide.steps.map(({ title, detail }) => (
          <TitledText key={title} title={title} text={detail} />
        ))}
      </Section>
    </Screen>
  );
}
