import { defineTexts } from './define-texts.ts';

export const useReviewTexts = defineTexts('reviews', {
  rateTitle: { ar: 'قيّم {{name}}', en: 'Rate {{name}}' },
  stars: { ar: 'التقييم', en: 'Rating' },
  '1': { ar: 'وحش', en: 'Bad' },
  '2': { ar: 'مش قد كده', en: 'Poor' },
  '3': { ar: 'معقول', en: 'Fair' },
  '4': { ar: 'كويس', en: 'Good' },
  '5': { ar: 'ممتاز', en: 'Excellent' },
  comment: { ar: 'قول رأيك', en: 'Your comment' },
  commentHint: { ar: 'بيظهر في صفحته مع اسمك الأول بس', en: 'It shows on his page, with your first name only' },
  send: { ar: 'ابعت التقييم', en: 'Send the rating' },
  thanks: { ar: 'شكرًا على تقييمك', en: 'Thank you for your rating' },
  failed: { ar: 'حدث خطأ أثناء إرسال التقييم', en: 'The rating could not be sent' },
  customersSay: { ar: 'رأي العملاء', en: 'What customers say' },
  noneReceived: { ar: 'لسه مفيش تقييمات', en: 'No ratings yet' },
  noneGiven: { ar: 'لسه ما قيّمتش حد', en: 'You have rated nobody yet' },
  noneGivenHow: { ar: 'التقييم بيتفتح بعد ما الشغلانة تخلص.', en: 'You can rate a worker once his job is completed.' },
});
