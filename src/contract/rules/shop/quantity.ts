// A quantity has at most three decimals. PostgreSQL keeps it as `numeric`, and here it is only ever added, multiplied or
// divided as a whole number of thousandths, so that 0.1 + 0.2 metres is 0.3.
export function toThousandths(quantity: number): number {
  return Math.round(quantity * 1000);
}

export function fromThousandths(thousandths: number): number {
  return thousandths / 1000;
}

/** To subtract, give a negative quantity. */
export function addQuantities(...quantities: number[]): number {
  return fromThousandths(quantities.reduce((sum, quantity) => sum + toThousandths(quantity), 0));
}

/** For a whole number of times. */
export function repeatQuantity(quantity: number, times: number): number {
  return fromThousandths(toThousandths(quantity) * times);
}

/** A whole amount per unit, such as piastres or grams, for this quantity. It is rounded half up. */
export function timesQuantity(perUnit: number, quantity: number): number {
  return Number((BigInt(perUnit) * BigInt(toThousandths(quantity)) + 500n) / 1000n);
}

export function roundUpToStep(quantity: number, step: number): number {
  return fromThousandths(Math.ceil(toThousandths(quantity) / toThousandths(step)) * toThousandths(step));
}

export function roundDownToStep(quantity: number, step: number): number {
  return fromThousandths(countSteps(quantity, step) * toThousandths(step));
}

/** How many whole steps it holds: the boxes in an area of tiles. */
export function countSteps(quantity: number, step: number): number {
  return Math.floor(toThousandths(quantity) / toThousandths(step));
}

export function hasThreeDecimalsAtMost(number: number): boolean {
  return fromThousandths(toThousandths(number)) === number;
}

export function isOnStep(quantity: number, step: number): boolean {
  return roundDownToStep(quantity, step) === quantity;
}

/** What can be chosen: the multiples of `step` from `least` to `most`. */
export interface QuantityRange {
  step: number;
  least: number;
  most: number;
}

/** The two of the range that are nearest to a quantity which is off its step, lower first. Fewer if it has no more. */
export function nearestQuantities(quantity: number, { step, least, most }: QuantityRange): number[] {
  const lastButOne = addQuantities(roundDownToStep(most, step), -step);
  const lower = Math.max(Math.min(roundDownToStep(quantity, step), lastButOne), least);
  return [lower, addQuantities(lower, step)].filter((near) => near <= most);
}
