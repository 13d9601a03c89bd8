import { defineTexts } from '../../../i18n/define-texts.ts';

export const useAgainTexts = defineTexts({
  closed: { ar: 'حساب الصنايعي اللي عمل الشغل ده اتقفل', en: 'The account of the worker who did this is closed' },
  blocked: {
    ar: 'مفيش حجز مع {{name}}، لأن المحادثة بينكم محظورة',
    en: '{{name}} cannot be booked, since the chat between you is blocked',
  },
  takesNoJobs: { ar: '{{name}} مش بياخد شغل جديد دلوقتي', en: '{{name}} is not taking new jobs now' },
  droppedTrade: { ar: '{{name}} ما بقاش بيشتغل في الصنعة دي', en: '{{name}} no longer works in this trade' },
  outOfReach: { ar: 'العنوان ده برّه نطاق شغل {{name}}', en: 'This address is outside the area that {{name}} covers' },
  offMenu: {
    ar: '{{name}} مش بياخد الشغلانة دي بحجز فوري دلوقتي',
    en: '{{name}} does not take this job from the menu now',
  },
  bestFree: {
    ar: 'جهّزنا نفس الشغلانة مع أحسن صنايعي فاضي.',
    en: 'The same job is ready to book with the best free worker.',
  },
  openToOffers: {
    ar: 'جهّزنا نفس الطلب، وهيوصل لصنايعية تانيين يبعتوا عروضهم.',
    en: 'The same request is ready to go to other workers, for their offers.',
  },
  askWorker: { ar: 'ابعت طلب لـ{{name}}', en: 'Send {{name}} a request' },
  backToWorker: { ar: 'ارجع احجز {{name}}', en: 'Book {{name}} after all' },
  askOthers: { ar: 'خد عروض من صنايعية تانيين', en: 'Get offers from other workers instead' },
  unlisted: { ar: 'ما بقاش في القايمة: {{items}}', en: 'No longer on the menu: {{items}}' },
  restIsReady: { ar: 'الباقي جاهز للحجز تحت.', en: 'The rest is ready to book below.' },
  askForAll: { ar: 'اطلب الشغلانة كلها كطلب عادي', en: 'Request the whole job instead' },
  noDistrict: { ar: 'الحجز الفوري مش متاح في المنطقة دي دلوقتي', en: 'The menu does not serve this area now' },
  asRequest: {
    ar: 'جهّزنا نفس الشغل كطلب عادي، بسعر المرة اللي فاتت.',
    en: 'The same work is ready as a request, at the price of last time.',
  },
  hasOpen: {
    ar: 'عندك طلب مفتوح لنفس الصنعة في المكان ده.',
    en: 'You already have an open request for this trade at this place.',
  },
  seeOpen: { ar: 'شوف الطلب المفتوح', en: 'See the open request' },
  tradeHidden: { ar: 'الخدمة دي مش متاحة عندنا دلوقتي', en: 'We do not offer this trade now' },
  tradeHiddenHow: {
    ar: 'شوف الخدمات المتاحة. ولو عامل تذكير بالشغلانة دي، تقدر توقّفه.',
    en: 'See what is on offer. If you have a reminder of this job, you can stop it.',
  },
  seeTrades: { ar: 'شوف الخدمات', en: 'See the trades' },
  seeRequests: { ar: 'شوف طلباتي', en: 'See my requests' },
});
