import { defineTexts } from '../../../i18n/define-texts.ts';

export const useSlotTexts = defineTexts({
  day: { ar: 'اليوم', en: 'Day' },
  otherDay: { ar: 'يوم تاني', en: 'Other day' },
  time: { ar: 'الساعة', en: 'Time' },
  morning: { ar: 'الصبح', en: 'Morning' },
  afternoon: { ar: 'بعد الضهر', en: 'Afternoon' },
  evening: { ar: 'بالليل', en: 'Evening' },
  otherTime: { ar: 'ساعة تانية', en: 'Other time' },
  pickDate: { ar: 'التاريخ', en: 'Date' },
  pickTime: { ar: 'الساعة بتوقيت القاهرة', en: 'Time in Cairo' },
});
