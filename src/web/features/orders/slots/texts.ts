import { defineTexts } from '../../../i18n/define-texts.ts';

export const useOrderSlotTexts = defineTexts({
  title: { ar: 'ميعاد التوصيل', en: 'Delivery time' },
  none: { ar: 'لسه ملوش ميعاد توصيل', en: 'It has no delivery time yet' },
  chooseOne: { ar: 'اختار ميعاد', en: 'Choose a time' },
  confirm: { ar: 'خلّيه {{slot}}', en: 'Make it {{slot}}' },
  changed: { ar: 'ميعاد التوصيل اتغيّر', en: 'The delivery time has changed' },
  noneFree: { ar: 'مفيش مواعيد تانية فاضية دلوقتي.', en: 'No other time is free just now.' },
  buyerIsTold: { ar: 'سنُبلغ المشتري بالميعاد الجديد.', en: 'The buyer will be told.' },
  ifReady: {
    ar: 'الميعاد محجوز، والطلب يطلع أول ما يبقى جاهز.',
    en: 'This time is kept, and the order ships once it is ready.',
  },
  ifPaid: {
    ar: 'الميعاد محجوز، والطلب يطلع بعد تأكيد الدفع.',
    en: 'This time is kept, and the order ships once it is paid.',
  },
  passedWaiting: {
    ar: 'الميعاد ده فات والطلب مستني. أول ما يبقى جاهز، هياخد أقرب ميعاد فاضي.',
    en: 'This time passed while the order waited. Once it is ready, it gets the next free one.',
  },
  passed: {
    ar: 'الميعاد ده فات، والطلب لسه ما طلعش. اختار ميعاد جديد.',
    en: 'This time has passed, and the order has not shipped. Choose a new one.',
  },
  passedOnWay: { ar: 'الطلب في الطريق، ومتأخر عن ميعاده.', en: 'The order is on its way, and is late.' },
  afterVisit: { ar: 'الميعاد ده مش هيلحق أول الزيارة.', en: 'This time misses the start of the visit.' },
  late: { ar: 'متأخر عن {{slot}}', en: 'Late: was due {{slot}}' },
  due: { ar: 'التوصيل {{slot}}', en: 'Due {{slot}}' },
});
