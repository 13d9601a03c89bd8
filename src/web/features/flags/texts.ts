import { defineTexts } from '../../i18n/define-texts.ts';

export const useFlagTexts = defineTexts({
  reportRating: { ar: 'بلّغ عن التقييم', en: 'Report this rating' },
  ratingPhotoReport: { ar: 'بلّغ عن الصورة', en: 'Report this photo' },
  ratingAnswerReport: { ar: 'بلّغ عن الرد', en: 'Report this answer' },
  ratingPhotoRemove: { ar: 'إزالة الصورة', en: 'Remove the photo' },
  ratingAnswerRemove: { ar: 'إزالة الرد', en: 'Remove the answer' },
  reportPromotion: { ar: 'بلّغ عن العرض', en: 'Report this promotion' },
  abusive: { ar: 'فيه إهانة', en: 'It is abusive' },
  untrue: { ar: 'كلام مش صحيح', en: 'It is untrue' },
  anonymous: {
    ar: 'الإدارة هتراجعه، وصاحبه مش هيعرف مين بلّغ.',
    en: 'We will look at it. Its author is not told who reported it.',
  },
  send: { ar: 'ابعت البلاغ', en: 'Send the report' },
  sent: { ar: 'البلاغ وصل', en: 'We have your report' },

  ownReview: { ar: 'مراجعة من الإدارة', en: "An admin's own review" },
  rating: { ar: 'تقييم لصنايعي', en: "A worker's rating" },
  ratingPhoto: { ar: 'صورة في تقييم', en: "A rating's photo" },
  ratingAnswer: { ar: 'رد صنايعي على تقييم', en: "A worker's answer to a rating" },
  productRating: { ar: 'تقييم لمنتج', en: "A product's rating" },
  promotion: { ar: 'عرض خاص', en: 'A promotion' },
  author: { ar: 'صاحبه', en: 'Written by' },
  reporter: { ar: 'مقدّم البلاغ', en: 'Reported by' },
  seeInPlace: { ar: 'عرضه في صفحته', en: 'See it on its page' },
  removedAction: { ar: 'إزالته', en: 'Remove it' },
  keptAction: { ar: 'إبقاؤه', en: 'Keep it' },
  removedNote: {
    ar: 'يختفي من الموقع، والتقييم المُزال لا يُحسب في أي متوسط. يصل ردّك إلى صاحبه وإلى من بلّغ.',
    en: 'It leaves the site, and a removed rating counts in no average. Your note goes to its author and to whoever reported it.',
  },
  keptNote: { ar: 'يصل ردّك إلى من بلّغ فقط.', en: 'Your note goes only to whoever reported it.' },
  note: { ar: 'ردّك', en: 'Your note' },
  removed: { ar: 'أُزيل', en: 'Removed' },
  kept: { ar: 'أُبقي كما هو', en: 'Kept as it is' },
});
