import { toThousandths } from '../quantity.ts';

/** The part of an order's line that is in no open or accepted return, and what was paid for it, in piastres. */
export interface Unreturned {
  quantity: number;
  amount: number;
}

/**
 * What returning `quantity` of a line refunds, in piastres: its part of what is left, rounded half up. The last return
 * takes all that is left, so a line's returns add up to exactly what was paid for it, whichever are refused on the way.
 */
export function returnAmount(left: Unreturned, quantity: number): number {
  const [part, whole] = [BigInt(toThousandths(quantity)), BigInt(toThousandths(left.quantity))];
  return part >= whole ? left.amount : Number((2n * BigInt(left.amount) * part + whole) / (2n * whole));
}
