import { defineTexts } from '../../../i18n/define-texts.ts';

export const useBookingTexts = defineTexts({
  title: { ar: 'ييجي لك إمتى؟', en: 'When should we come?' },
  about: { ar: '{{trade}}، حوالي {{duration}}', en: '{{trade}}, about {{duration}}' },
  changeAddress: { ar: 'غيّر العنوان', en: 'Change the address' },
  change: { ar: 'غيّر', en: 'Change' },
  districtFirst: {
    ar: 'اختار منطقتك، علشان نوريك المواعيد الفاضية.',
    en: 'Choose your district to see the free times.',
  },
  streetHint: { ar: 'الصنايعي اللي تحجزه بس هو اللي بيشوفه', en: 'Only the worker whom you book sees it' },

  day: { ar: 'اليوم', en: 'Day' },
  time: { ar: 'الساعة', en: 'Time' },
  onlyFree: { ar: 'المواعيد الفاضية بس', en: 'Only free times' },
  earlier: { ar: 'أيام أقرب', en: 'Earlier days' },
  later: { ar: 'أيام بعدها', en: 'Later days' },
  chooseTime: { ar: 'اختار ميعاد من المواعيد الفاضية', en: 'Choose one of the free times' },
  noTimes: {
    ar: 'مفيش صنايعي فاضي للشغلانة دي عندك لحد {{day}}',
    en: 'Nobody near you is free for this job up to {{day}}',
  },
  noTimesWith: {
    ar: '{{name}} مش فاضي للشغلانة دي عندك لحد {{day}}',
    en: '{{name}} is not free for this job at your place up to {{day}}',
  },
  noTimesHow: { ar: 'اوصف الشغل، والصنايعية يبعتولك عروض.', en: 'Describe the work, and workers can send you offers.' },
  seeBookings: { ar: 'شوف حجوزاتك', en: 'See your bookings' },
  askForOffers: { ar: 'اطلب عروض', en: 'Ask for offers' },
  timeTaken: { ar: 'الميعاد ده ما بقاش فاضي', en: 'That time is no longer free' },
  nextTimes: { ar: 'أقرب مواعيد فاضية:', en: 'The next free times:' },

  worker: { ar: 'الصنايعي', en: 'Worker' },
  bestWorker: { ar: 'أحسن صنايعي فاضي', en: 'The best free worker' },
  bestWorkerHow: { ar: 'نختارهولك بالتقييم والقُرب', en: 'We choose by rating and distance' },
  namesToCome: { ar: 'اختار الميعاد، لو عايز تختار صنايعي بالاسم.', en: 'Choose a time to pick a worker by name.' },
  workerGone: {
    ar: 'الصنايعي اللي اخترته مش فاضي في الميعاد ده. اختار غيره',
    en: 'The worker you chose is not free at this time. Choose another',
  },
  anyWorker: { ar: 'شوف مواعيد كل الصنايعية', en: "See every worker's times" },

  yourJob: { ar: 'الشغل المطلوب', en: 'The work' },
  changeItems: { ar: 'غيّر الشغل المطلوب', en: 'Change the work' },
  youPayWorker: { ar: 'هتدفع للصنايعي', en: 'You pay the worker' },
  fixedPrice: {
    ar: 'السعر ثابت، وتدفع بعد الشغل. أي زيادة بموافقتك.',
    en: 'The price is fixed, and you pay after the work. Anything more needs your yes.',
  },
  notes: { ar: 'ملاحظة للصنايعي', en: 'A note for the worker' },
  withParts: { ar: 'مصنعية {{labour}}، وخامات {{parts}}', en: '{{labour}} for the work, and {{parts}} for parts' },

  book: { ar: 'احجز', en: 'Book' },
  bookAt: { ar: 'احجز {{when}}', en: 'Book {{when}}' },
  booking: { ar: 'بنأكّد حجزك…', en: 'Confirming your booking…' },
  booked: { ar: 'حجزك اتأكّد', en: 'Your booking is confirmed' },
  failed: { ar: 'ما قدرناش نأكّد الحجز. جرّب تاني.', en: 'We could not confirm the booking. Try again.' },
  totalChanged: {
    ar: 'السعر كان {{before}} وبقى {{now}}. راجعه واحجز.',
    en: 'The price was {{before}}, and is now {{now}}. Check it, and book.',
  },
  nothingChosen: { ar: 'اختار الشغلانة الأول', en: 'Choose the work first' },
  toMenu: { ar: 'شوف الشغلانات والأسعار', en: 'See the jobs and their prices' },
});

export const useMovingTexts = defineTexts({
  move: { ar: 'غيّر الميعاد', en: 'Change the time' },
  nowAt: { ar: 'ميعادك الحالي: {{when}}. السعر زي ما هو.', en: 'Your visit is on {{when}}. The price stays the same.' },
  withOthers: { ar: 'ورّيني كمان مواعيد صنايعية تانيين', en: "Also show other workers' times" },
  sameWorker: { ar: '{{name}} هو اللي هييجي.', en: '{{name}} will come.' },
  otherWorker: {
    ar: '{{name}} مش فاضي في الميعاد ده، فهييجي أحسن صنايعي فاضي بداله.',
    en: '{{name}} is not free then, so the best free worker will come instead.',
  },
  extrasLapse: { ar: 'الإضافات اللي وافقت عليها هتتلغى.', en: 'The extras that you approved will lapse.' },
  moveTo: { ar: 'خليه {{when}}', en: 'Move it to {{when}}' },
  moveToOther: { ar: 'خليه {{when}} مع صنايعي تاني', en: 'Move it to {{when}}, with another worker' },
  moved: { ar: 'الميعاد اتغيّر', en: 'The time is changed' },

  lost: { ar: 'الصنايعي مش هييجي', en: 'The worker is not coming' },
  lostHow: {
    ar: 'لو حجزت غيره من هنا، السعر زي ما هو: {{price}}. مش هييجي حد غير لما تأكّد.',
    en: 'If you book another here, the price stays {{price}}. Nobody will come until you confirm.',
  },
  orOffers: { ar: 'افتحه لعروض الصنايعية', en: 'Open it to offers' },
  couponEnds: { ar: 'وخصم الكوبون بيتلغى معاه.', en: "The coupon's discount ends with it." },
  orOffersHow: {
    ar: 'لو فتحته للعروض، السعر الثابت بيتلغى، وكل صنايعي يقول سعره.',
    en: 'With offers, the fixed price ends, and each worker names a price.',
  },
  opened: { ar: 'طلبك مفتوح للعروض', en: 'Your request is open to offers' },
});
