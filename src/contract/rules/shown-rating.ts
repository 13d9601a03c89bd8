import { limits } from './limits.ts';

/** A worker's average as others see it. Null reads "new": one rating should not decide a living. */
export function shownRating({ rating, ratingCount }: { rating: number | null; ratingCount: number }): number | null {
  return ratingCount < limits.ratingsUntilShown ? null : rating;
}
