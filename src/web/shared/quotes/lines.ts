import type { Measure } from '../../../contract/rules/projects/measures.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import { sumOfLines } from '../../../contract/rules/projects/quote-lines.ts';
import { type ReadyLine, says } from './ready-lines.ts';

/** As the API takes it. */
export interface Line {
  title: string;
  quantity: number;
  unit: string;
  /** In pounds, and below zero for a deduction. */
  unitPrice: number;
}

/** In pounds, as the server will add them up. */
export function totalOf(...lines: Line[]): number {
  return toPounds(sumOfLines(lines.map(({ quantity, unitPrice }) => ({ quantity, unitPrice: toPiastres(unitPrice) }))));
}

export function isFrom(line: Line, ready: ReadyLine): boolean {
  return says(line.title, ready.title);
}

/** The measures that could be the line's quantity, the best first. None if the worker has given it another unit. */
export function measuresFor(line: Pick<Line, 'unit'>, ready: ReadyLine | undefined, measures: Measure[]): Measure[] {
  if (!ready || !says(line.unit, ready.unit)) return [];
  return measures
    .filter(({ name }) => name === ready.measure)
    .filter((measure, index, all) => all.findIndex(({ quantity }) => quantity === measure.quantity) === index);
}
