import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const reviewRefusals = {
  refusals: {
    'rating.alreadyAnswered': {
      ar: 'إنت ردّيت على التقييم ده قبل كده، والرد بيبقى مرة واحدة.',
      en: 'You have already answered this rating, and it takes only one answer.',
    },
  },

  fieldProblems: {
    ratingBound: { ar: 'التقييم رقم من 1 لحد 5', en: 'A rating is a number from 1 to 5' },
    ratingOrder: { ar: 'أقل تقييم لازم ما يزيدش عن أعلى تقييم', en: 'The lowest rating cannot be above the highest' },
  },

  fieldLabels: {
    comment: { ar: 'التعليق', en: 'Comment' },
    maxRating: { ar: 'أعلى تقييم', en: 'Highest rating' },
    minRating: { ar: 'أقل تقييم', en: 'Lowest rating' },
    rating: { ar: 'التقييم', en: 'Rating' },
    tags: { ar: 'اللي عجبك', en: 'Tags' },
  },
} satisfies RefusalTexts;
