import type { ReactNode } from 'react';
import { Link } from '../navigation/Link';
import { usePage } from '../navigation/page';
import { Icon } from './Icon';
import type { SymbolName } from './symbols';

export function Section({ header, footer, children }: { header?: string; footer?: string; children: ReactNode }) {
  return (
    <section className="section">
      {header && <h2>{header}</h2>}
      <div className="rows">{children}</div>
      {footer && <p className="section-footer">{footer}</p>}
    </section>
  );
}

export function Row({ children }: { children: ReactNode }) {
  return <div className="row">{children}</div>;
}

export function ValueRow({ label, value, bold = false }: { label: string; value: string; bold?: boolean }) {
  return (
    <div className={bold ? 'row headline' : 'row'}>
      <span className="grow">{label}</span>
      <span className="secondary">{value}</span>
    </div>
  );
}

/** Pushes the route `to` on the current stack. */
export function NavigationRow({ to, children }: { to: string; children: ReactNode }) {
  const { path } = usePage();
  return (
    <Link className="row" href={`${path}/${to}`}>
      {children}
      <span className="chevron">
        <Icon name="chevron.right" />
      </span>
    </Link>
  );
}

export function ButtonRow({
  destructive = false,
  onClick,
  children,
}: {
  destructive?: boolean;
  onClick: () => void;
  children: ReactNode;
}) {
  return (
    <button className={destructive ? 'row destructive' : 'row accent'} onClick={onClick}>
      {children}
    </button>
  );
}

export function Label({ title, symbol }: { title: string; symbol: SymbolName }) {
  return (
    <>
      <span className="label-icon">
        <Icon name={symbol} />
      </span>
      <span className="grow">{title}</span>
    </>
  );
}

export function TitledText({ title, text }: { title: string; text: string }) {
  return (
    <div className="row">
      <div className="stack">
        <h3 className="headline">{title}</h3>
        <p className="subheadline secondary">{text}</p>
      </div>
    </div>
  );
}
