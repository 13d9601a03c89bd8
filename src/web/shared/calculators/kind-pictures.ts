import type { CalculatorKind } from '../../../contract/rules/calculators/facts.ts';
import { drawingAt } from '../trades/trade-art.ts';

export const kindPictures: Record<CalculatorKind, string> = {
  paint: drawingAt('room-paint'),
  tiles: drawingAt('tiles'),
  ac: drawingAt('ac-install'),
};
