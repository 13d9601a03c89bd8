// Shares a quote's price among its stages, in piastres, so that they always add up.

const POUND = 100;

const sumOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * In proportion to the weights, which are above zero. Weights that add up to the total already are left as they are.
 * Otherwise the parts are whole pounds where they can be, and the last takes what is left.
 */
export function splitTotal(total: number, weights: number[]): number[] {
  const whole = sumOf(weights);
  if (whole === total) return weights;
  if (total < weights.length) return weights.map(() => 0);

  const unit = total >= weights.length * POUND ? POUND : 1;
  let left = total;
  return weights.map((weight, index) => {
    const toCome = weights.length - 1 - index;
    const share = Math.max(Math.round((total * weight) / whole / unit), 1) * unit;
    const part = toCome === 0 ? left : Math.min(share, left - toCome * unit);
    left -= part;
    return part;
  });
}

/** The most that one stage can take, since each of the others needs a piastre. */
export function mostForOneStage(amounts: number[]): number {
  return sumOf(amounts) - (amounts.length - 1);
}

/**
 * Gives one of several stages a new amount. The later stages make up the difference, so that amounts can be set in
 * order. If they cannot, all the others do.
 */
export function withAmount(amounts: number[], index: number, amount: number): number[] {
  const [before, after] = [amounts.slice(0, index), amounts.slice(index + 1)];
  const rest = sumOf(amounts) - amount;
  const forLater = rest - sumOf(before);
  if (after.length > 0 && forLater >= after.length * POUND) return [...before, amount, ...splitTotal(forLater, after)];
  return splitTotal(rest, [...before, ...after]).toSpliced(index, 0, amount);
}
