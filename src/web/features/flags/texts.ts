import { defineTexts } from '../../i18n/define-texts.ts';

export const useFlagTexts = defineTexts({
  reportRating: { ar: 'بلّغ عن التقييم', en: 'Report this rating' },
  reportPromotion: { ar: 'بلّغ عن العرض', en: 'Report this promotion' },
  reportPhoto: { ar: 'بلّغ عن الصورة', en: 'Report this photo' },
  notOwnWork: { ar: 'ده مش شغله', en: "It is someone else's work" },
  myHome: { ar: 'ده بيتي، وما وافقتش', en: 'It is my home, and I did not agree' },
  unsuitable: { ar: 'صورة مش لايقة', en: 'It is indecent' },
  advert: { ar: 'إعلان أو رقم تليفون', en: 'An advert or a phone number' },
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
  productRating: { ar: 'تقييم لمنتج', en: "A product's rating" },
  promotion: { ar: 'عرض خاص', en: 'A promotion' },
  portfolioPhoto: { ar: 'صورة من أعمال صنايعي', en: "A portfolio's photo" },
  photoGone: { ar: 'حُذفت الصورة بعد البلاغ.', en: 'The photo has been deleted since the report.' },
  author: { ar: 'صاحبه', en: 'Posted by' },
  reporter: { ar: 'مقدّم البلاغ', en: 'Reported by' },
  seeInPlace: { ar: 'عرضه في صفحته', en: 'See it on its page' },
  removedAction: { ar: 'إزالته', en: 'Remove it' },
  keptAction: { ar: 'إبقاؤه', en: 'Keep it' },
  removedNote: {
    ar: 'يختفي من الموقع، ولا يُحسب في أي متوسط. يصل ردّك إلى صاحبه وإلى من بلّغ.',
    en: 'It leaves the site, and counts in no average. Your note goes to its author and to whoever reported it.',
  },
  removedPhotoNote: {
    ar: 'تختفي الصورة من الموقع. يصل ردّك إلى الصنايعي وإلى من بلّغ.',
    en: 'The photo leaves the site. Your note goes to the worker and to whoever reported it.',
  },
  keptNote: { ar: 'يصل ردّك إلى من بلّغ فقط.', en: 'Your note goes only to whoever reported it.' },
  note: { ar: 'ردّك', en: 'Your note' },
  removed: { ar: 'أُزيل', en: 'Removed' },
  kept: { ar: 'أُبقي كما هو', en: 'Kept as it is' },
});
