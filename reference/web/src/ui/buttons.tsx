import { Icon } from './Icon';
import type { SymbolName } from './symbols';

interface Props {
  title: string;
  onClick: () => void;
  disabled?: boolean;
}

export function IconButton({ title, symbol, ...button }: Props & { symbol: SymbolName }) {
  return (
    <button className="icon-button" aria-label={title} {...button}>
      <Icon name={symbol} />
    </button>
  );
}

export function BarButton({ title, bold = false, ...button }: Props & { bold?: boolean }) {
  return (
    <button className={bold ? 'bar-button headline' : 'bar-button'} {...button}>
      {title}
    </button>
  );
}

export function ProminentButton({ title, ...button }: Props) {
  return (
    <button className="prominent" {...button}>
      {title}
    </button>
  );
}

export function PrimaryButton({ title, ...button }: Props) {
  return (
    <button className="prominent primary headline" {...button}>
      {title}
    </button>
  );
}
