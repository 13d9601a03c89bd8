// The sums of a quote's or an extra's lines, in piastres, for the server and for the form that is being filled in.
import { timesQuantity } from '../shop/quantity.ts';

interface Priced {
  quantity: number;
  /** Below zero for a deduction. */
  unitPrice: number;
}

/** Rounded half up. A deduction rounds as the same charge would, so that the two cancel out. */
export function lineTotal({ quantity, unitPrice }: Priced): number {
  const size = timesQuantity(Math.abs(unitPrice), quantity);
  return unitPrice < 0 ? 0 - size : size;
}

export function sumOfLines(lines: Priced[]): number {
  return lines.reduce((sum, line) => sum + lineTotal(line), 0);
}

export function sumOfAmounts(parts: { amount: number }[]): number {
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}
