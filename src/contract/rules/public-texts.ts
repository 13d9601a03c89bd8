// What the public pages say both in the served HTML and in the app.
import type { Bilingual } from './lang.ts';

export const heroTexts = {
  headline: { ar: 'صنايعي تطمّن له،', en: 'A worker you trust,' },
  headlineEnd: { ar: 'وسعر تعرفه من الأول', en: 'a price you know first' },
  lead: { ar: 'بتتفق على السعر قبل ما الصنايعي ييجي.', en: 'You agree the price before the worker comes.' },
};

export const promiseNames = ['id', 'privacy', 'ratings', 'fixedPrice', 'warranty', 'cards'] as const;
export type PromiseName = (typeof promiseNames)[number];

/** The rules of every store keep these. The others depend on what a store has. */
export const standingPromises: PromiseName[] = ['id', 'privacy'];

export const promiseTexts: Record<PromiseName, Bilingual> = {
  id: { ar: 'مفيش صنايعي بيشتغل قبل ما نراجع بطاقته', en: 'No worker takes a job before we check their ID' },
  privacy: { ar: 'رقمك وعنوانك ما بيظهروش غير بعد الاتفاق', en: 'Your phone and address stay private until you book' },
  ratings: { ar: 'تقييم الصنايعي من عملاء استلموا الشغل فعلًا', en: "Workers' ratings come only from completed jobs" },
  fixedPrice: { ar: 'السعر الثابت ما بيزيدش غير بموافقتك', en: 'A fixed price rises only if you agree' },
  warranty: {
    ar: 'لو الشغلانة عليها ضمان، بتعرف مدته قبل الحجز',
    en: 'If a job has a warranty, you see it before booking',
  },
  cards: { ar: 'مشتريات المتجر تدفعها كاش أو بالكارت', en: 'Pay the shop in cash or by card' },
};
