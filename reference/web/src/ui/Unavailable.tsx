import type { ReactNode } from 'react';
import { ProminentButton } from './buttons';
import { Icon } from './Icon';
import type { SymbolName } from './symbols';

/** SwiftUI's ContentUnavailableView. */
export function Unavailable({
  title,
  symbol,
  description,
  children,
}: {
  title: string;
  symbol: SymbolName;
  description: string;
  children?: ReactNode;
}) {
  return (
    <div className="placeholder">
      <Icon name={symbol} />
      <h2 className="title">{title}</h2>
      <p className="subheadline secondary">{description}</p>
      {children}
    </div>
  );
}

export function LoadFailed({ title, retry }: { title: string; retry: () => Promise<void> }) {
  return (
    <Unavailable title={title} symbol="wifi.exclamationmark" description="Check your connection and try again.">
      <ProminentButton title="Try Again" onClick={() => void retry()} />
    </Unavailable>
  );
}
