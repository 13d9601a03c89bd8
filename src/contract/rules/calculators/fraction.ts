// Exact arithmetic for the calculators. In floats, 14.4 ÷ 1.44 or 100 × 1.1 can land a hair over a whole number, and
// rounding that up would sell a pack too many.
import { toThousandths } from '../shop/quantity.ts';

export interface Fraction {
  top: bigint;
  /** Above zero. */
  bottom: bigint;
}

/** A plain number has three decimals at most. */
type Term = Fraction | number;

function exact(term: Term): Fraction {
  return typeof term === 'number' ? { top: BigInt(toThousandths(term)), bottom: 1000n } : term;
}

export function times(...terms: Term[]): Fraction {
  return terms.map(exact).reduce((one, other) => ({ top: one.top * other.top, bottom: one.bottom * other.bottom }));
}

export function over(dividend: Term, divisor: Term): Fraction {
  const { top, bottom } = exact(divisor);
  return times(dividend, { top: bottom, bottom: top });
}

export function plus(...terms: Term[]): Fraction {
  return terms.map(exact).reduce((one, other) => ({
    top: one.top * other.bottom + other.top * one.bottom,
    bottom: one.bottom * other.bottom,
  }));
}

export function minus(from: Term, term: Term): Fraction {
  return plus(from, times(term, -1));
}

export function isPositive({ top }: Fraction): boolean {
  return top > 0n;
}

/** For a fraction that is not negative. */
export function roundUp({ top, bottom }: Fraction): number {
  return Number((top + bottom - 1n) / bottom);
}

/** For showing, with two decimals at most. It rounds up, so that 9.001 litres never read as if 9 would do. */
export function shown(fraction: Fraction): number {
  return roundUp(times(fraction, 100)) / 100;
}
