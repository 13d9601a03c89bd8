// What a worker's profile says beside the stars. The screens and the served HTML share these words.
import type { Bilingual } from './lang.ts';

/** What a customer can say of a job with one tap each. */
export const ratingTags = ['onTime', 'keptPrice', 'leftClean'] as const;
export type RatingTag = (typeof ratingTags)[number];

export const tagLabels = {
  onTime: { ar: 'جه في ميعاده', en: 'On time' },
  keptPrice: { ar: 'التزم بالسعر', en: 'Kept to the price' },
  leftClean: { ar: 'ساب المكان نضيف', en: 'Left it clean' },
} satisfies Record<RatingTag, Bilingual>;

/** What the site works out from a worker's jobs, whatever the ratings say. */
export const factNames = ['arrivedOnTime', 'keptToPrice', 'hiredAgain'] as const;
export type FactName = (typeof factNames)[number];

export const factLabels = {
  arrivedOnTime: { ar: 'وصل في الميعاد', en: 'Arrived on time' },
  keptToPrice: { ar: 'خلّص بنفس السعر', en: 'Kept to the price' },
  hiredAgain: { ar: 'عملاء طلبوه تاني', en: 'Hired again' },
} satisfies Record<FactName, Bilingual>;
