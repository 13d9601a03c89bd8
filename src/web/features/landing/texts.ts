import { heroTexts } from '../../../contract/rules/public-texts.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

export const useLandingTexts = defineTexts({
  ...heroTexts,
  who: { ar: 'محتاج مين؟', en: 'Who?' },
  where: { ar: 'فين؟', en: 'Where?' },
  promiseId: { ar: 'بنراجع بطاقة كل صنايعي', en: "We check every worker's ID" },
  promisePrice: { ar: 'السعر قبل الشغل', en: 'Price before work' },
  promisePay: { ar: 'بتدفع للصنايعي مباشرة', en: 'You pay the worker directly' },

  tradesTitle: { ar: 'محتاج مين النهارده؟', en: 'Who do you need today?' },
  tradesLead: { ar: 'اختار الصنعة، والعروض تجيلك لحد عندك.', en: 'Pick the trade, and the offers come to you.' },
  allServices: { ar: 'كل الخدمات', en: 'All services' },
  plumber: { ar: 'تسريب، خلاطات، صرف', en: 'Leaks, taps, drains' },
  electrician: { ar: 'أعطال، إضاءة، تأسيس', en: 'Faults, lights, wiring' },
  ac: { ar: 'تركيب، تنظيف، فريون', en: 'Fitting, cleaning, gas' },
  carpenter: { ar: 'أبواب، مطابخ، أثاث', en: 'Doors, kitchens, furniture' },
  painter: { ar: 'دهان، معجون، ديكور', en: 'Paint, filler, decoration' },
  builder: { ar: 'مباني، محارة، ترميم', en: 'Walls, plaster, repairs' },

  stepsTitle: { ar: '3 خطوات والشغل يخلص', en: 'Three steps, and it is done' },
  stepsLead: { ar: 'من غير لفّ على الصنايعية.', en: 'No more asking around.' },
  step: { ar: 'خطوة {{number}}', en: 'Step {{number}}' },
  tell: { ar: 'احكي المشكلة', en: 'Describe the problem' },
  tellHow: { ar: 'اكتبها وصوّرها، وحدّد ميزانيتك والميعاد.', en: 'Write it, snap it, and set your budget and time.' },
  compare: { ar: 'قارن واختار', en: 'Compare and choose' },
  compareHow: { ar: 'شوف تقييم كل صنايعي وخبرته وسعره.', en: "See each worker's rating, experience and price." },
  receive: { ar: 'استلم وقيّم', en: 'Check and rate' },
  receiveHow: { ar: 'جرّب الشغل الأول، وبعدين أكّد وادفع له.', en: 'Try the work first, then confirm and pay.' },

  aboutTitle: { ar: 'عن {{site}}', en: 'About {{site}}' },
  workerCall: { ar: 'إنت صنايعي؟', en: 'Are you a tradesman?' },
  workerCallHow: { ar: 'سجّل ببطاقتك واستقبل طلبات', en: 'Register with your ID and get requests' },

  contactTitle: { ar: 'عندك سؤال؟ اتصل بنا', en: 'Any questions? Contact us' },
  writeToUs: { ar: 'ابعت لنا رسالة', en: 'Write to us' },
  call: { ar: 'كلّمنا', en: 'Call us' },
  whatsapp: { ar: 'واتساب', en: 'WhatsApp' },
  email: { ar: 'البريد الإلكتروني', en: 'Email' },
  contactAboutJob: {
    ar: 'لو المشكلة في شغلانة محجوزة، افتحها من حسابك واضغط «بلّغ عن مشكلة».',
    en: 'If it is about a booked job, open the job in your account and tap "Report a problem".',
  },
});
