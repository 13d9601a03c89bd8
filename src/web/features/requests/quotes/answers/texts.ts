import { defineTexts } from '../../../../i18n/define-texts.ts';

/** For a worker's answers to a project, and where they stand. */
export const useAnswerTexts = defineTexts({
  offerToInspect: { ar: 'اعرض معاينة', en: 'Offer to inspect' },
  changeInspection: { ar: 'عدّل المعاينة', en: 'Change' },
  writeQuote: { ar: 'اكتب مقايسة', en: 'Write a quote' },
  changeQuote: { ar: 'عدّل المقايسة', en: 'Change the quote' },
  renewQuote: { ar: 'جدّد المقايسة', en: 'Renew the quote' },
  newDays: { ar: 'اختار أيام تانية', en: 'Choose new days' },
  hide: { ar: 'اخفيه', en: 'Hide' },
  hideAsk: { ar: 'تخفي المشروع ده؟', en: 'Hide this project?' },
  hideProject: { ar: 'اخفي المشروع', en: 'Hide the project' },
  hidden: { ar: 'المشروع مش هيظهر لك تاني', en: 'You will not see the project again' },

  noneLeft: {
    ar: 'المعاينات اتحجزت كلها. المقايسة تنفع من غير معاينة.',
    en: 'All its inspections are booked. A quote needs none.',
  },
  inspectionOffered: { ar: 'عرضت معاينة: {{when}}', en: 'You offered to inspect: {{when}}' },
  dayHasWork: {
    ar: 'عندك شغل محجوز في اليوم ده. أول يوم فاضي: {{day}}.',
    en: 'You have work booked that day. Your first free day is {{day}}.',
  },
  inspectionBooked: { ar: 'معاينتك اتحجزت: {{when}}', en: 'Your inspection is booked: {{when}}' },
  inspectionDone: { ar: 'معاينتك خلصت', en: 'Your inspection is done' },
  openInspection: { ar: 'افتح المعاينة', en: 'Open the inspection' },
  quoteNext: { ar: 'الخطوة الجاية: اكتب المقايسة.', en: 'Next, write your quote.' },

  inspectionWaits: { ar: 'عرض المعاينة مستني رد', en: 'Your offer to inspect awaits an answer' },
  inspectionNoTime: { ar: 'عرض المعاينة محتاج ميعاد تاني', en: 'Your offer to inspect needs another time' },
  inspectionStale: { ar: 'عرض المعاينة محتاج تجديد', en: 'Your offer to inspect needs renewing' },
  inspectionRejected: { ar: 'عرض المعاينة ما اتقبلش', en: 'Your offer to inspect was not taken' },
  quoteWaits: { ar: 'مقايستك مستنية رد', en: 'Your quote awaits an answer' },
  quoteNoTime: { ar: 'أيام مقايستك فاتت أو اتحجزت', en: "Your quote's days have passed, or are taken" },
  quoteStale: { ar: 'مقايستك محتاجة تجديد', en: 'Your quote needs renewing' },
  quoteRejected: { ar: 'مقايستك ما اتقبلتش', en: 'Your quote was not taken' },
  nextWaits: { ar: 'هنبلّغك أول ما العميل يرد.', en: 'We will tell you when the customer answers.' },
  nextNoTime: {
    ar: 'العميل مش هيقدر يوافق لحد ما تغيّر الميعاد.',
    en: 'The customer cannot accept it until you change its dates.',
  },
  nextStale: {
    ar: 'في حاجة اتغيّرت في المشروع. العميل مش شايف عرضك لحد ما تبعته تاني.',
    en: 'The project has changed since. The customer does not see it until you send it again.',
  },
  nextRejected: { ar: 'تقدر تبعت مقايسة جديدة.', en: 'You can send a new quote.' },
  startsOn: { ar: 'البداية: {{when}}', en: 'Starts: {{when}}' },

  isOfProject: { ar: 'دي معاينة لمشروع', en: 'This is an inspection of a project' },
  openProject: { ar: 'افتح المشروع', en: 'Open the project' },

  fee: { ar: 'سعرك للمعاينة', en: 'Your fee for the inspection' },
  send: { ar: 'ابعت عرض المعاينة', en: 'Send the offer' },
  sent: { ar: 'عرض المعاينة اتبعت', en: 'Your offer to inspect is sent' },
});
