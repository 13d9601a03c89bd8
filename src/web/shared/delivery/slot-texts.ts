import { defineTexts } from '../../i18n/define-texts.ts';

export const useSlotTexts = defineTexts({
  when: { ar: 'يوصلك إمتى؟', en: 'When should it come?' },
  day: { ar: 'يوم التوصيل', en: 'Delivery day' },
  part: { ar: 'وقت التوصيل', en: 'Delivery time' },
  full: { ar: 'اتملى', en: 'Full' },
  choose: { ar: 'اختار ميعاد التوصيل', en: 'Choose when it should come' },
  lost: { ar: 'الميعاد اللي اخترته ما بقاش متاح: {{slot}}', en: 'The time you chose is no longer free: {{slot}}' },
  nextFree: { ar: 'أقرب مواعيد فاضية:', en: 'The next free ones:' },
  allFull: {
    ar: 'كل مواعيد التوصيل الجاية اتملت. تقدر تطلب، وهنكلّمك نتفق على ميعاد.',
    en: 'Every coming delivery time is full. You can still order, and we will call you to agree on one.',
  },
  change: { ar: 'غيّر', en: 'Change' },
  changeSlot: { ar: 'غيّر ميعاد التوصيل', en: 'Change the delivery time' },
  materialsCome: { ar: 'الخامات توصل {{slot}}', en: 'Materials come {{slot}}' },
  beforeVisit: { ar: 'قبل الزيارة', en: 'before the visit' },
  afterVisit: { ar: 'الخامات مش هتلحق أول الزيارة', en: 'The materials will miss the start of the visit' },
  afterVisitHow: {
    ar: 'هتوصل {{slot}}. لو الشغل محتاجها، خلّي الزيارة بعدها، أو شيلها وهاتها من برّه.',
    en: 'They come {{slot}}. If the job needs them, have the visit after that, or untick them and buy them elsewhere.',
  },
  note: { ar: 'ملاحظة على الطلب', en: 'A note on the order' },
  noteIs: { ar: 'ملاحظة:', en: 'Note:' },
  noteHint: { ar: 'مثلًا: اتصل قبل ما تيجي', en: 'For example: call before you come' },
});
