// What a coupon takes off, and how that is shared among lines. All amounts are in piastres.
import { cleanExact, foldName } from '../../input.ts';

/** A coupon discounts either the shop's goods or a job from the menu, never both. */
export const couponPurposes = ['goods', 'menuJobs'] as const;
export type CouponPurpose = (typeof couponPurposes)[number];

export const couponStates = ['running', 'paused', 'notStarted', 'ended', 'usedUp'] as const;
export type CouponState = (typeof couponStates)[number];

/** The same for every way of typing a code: in any letter case or digits, and whatever its spaces, dashes or hamzas. */
export function couponKey(code: string): string {
  return foldName(cleanExact(code));
}

/** A percentage is rounded half up, once. The discount never passes the `eligible` amount. */
export function discountOn(eligible: number, worth: { basisPoints: number | null; amount: number | null }): number {
  const { basisPoints, amount } = worth;
  const wanted = amount ?? Number((BigInt(eligible) * BigInt(basisPoints ?? 0) + 5000n) / 10_000n);
  return Math.min(wanted, eligible);
}

/**
 * Shares `total` in proportion to `weights`, by largest remainder: each share is rounded down, and the piastres left
 * over go to the shares that lost most by it, the earlier first. So the shares add up to `total` exactly.
 */
export function shareOut(total: number, weights: number[]): number[] {
  if (total === 0) return weights.map(() => 0);
  const whole = weights.reduce((sum, weight) => sum + BigInt(weight), 0n);
  const parts = weights.map((weight) => {
    const exact = BigInt(total) * BigInt(weight);
    return { share: Number(exact / whole), remainder: exact % whole };
  });
  const leftOver = parts.reduce((rest, { share }) => rest - share, total);
  const roundedUp = new Set(parts.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, leftOver));
  return parts.map((part) => part.share + (roundedUp.has(part) ? 1 : 0));
}
