import { symbols, type SymbolName } from './symbols';

export function Icon({ name }: { name: SymbolName }) {
  return <span className="icon" aria-hidden dangerouslySetInnerHTML={{ __html: symbols[name] }} />;
}
