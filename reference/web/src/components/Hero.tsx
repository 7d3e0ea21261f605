import { Icon } from '../ui/Icon';
import { Section } from '../ui/list';
import type { SymbolName } from '../ui/symbols';

export function Hero({ symbol, title, text }: { symbol: SymbolName; title: string; text: string }) {
  return (
    <Section>
      <div className="row hero">
        <Icon name={symbol} />
        <h2 className="title">{title}</h2>
        <p className="subheadline secondary">{text}</p>
      </div>
    </Section>
  );
}
