import bundled from '@ios/CareGuides.json';
import type { SymbolName } from '../ui/symbols';

export interface CareGuide {
  id: string;
  title: string;
  summary: string;
  symbol: SymbolName;
  steps: { title: string; detail: string }[];
}

export const careGuides = bundled as CareGuide[];
