import type { RefusalTexts } from '../../../platform/refusal-texts.ts';

export const deliverySlotRefusals = {
  refusals: {
    'deliverySlot.taken': {
      ar: 'ميعاد التوصيل ده اتملى. اختار ميعاد تاني.',
      en: 'This delivery time is now full. Choose another.',
    },
    'deliverySlot.gone': {
      ar: 'ميعاد التوصيل ده ما بقاش متاح. اختار ميعاد تاني.',
      en: 'This delivery time is no longer on offer. Choose another.',
    },
  },

  fieldProblems: {
    partOrder: { ar: 'يجب أن تنتهي الفترة بعد بدايتها', en: 'A part must end after it starts' },
    partsOverlap: { ar: 'يجب ألا تتداخل فترتان', en: 'Two parts must not overlap' },
    withinNotice: {
      ar: 'هذه المدة أقصر من مهلة التجهيز، فلن يبقى ميعاد للاختيار',
      en: 'This is shorter than the notice, so no time could be chosen',
    },
  },

  fieldLabels: {
    deliverySlot: { ar: 'ميعاد التوصيل', en: 'Delivery time' },
    dayParts: { ar: 'فترات اليوم', en: 'Parts of the day' },
    weekdays: { ar: 'أيام التوصيل', en: 'Delivery days' },
    closedDays: { ar: 'أيام الإغلاق', en: 'Closed days' },
    noticeHours: { ar: 'مهلة التجهيز', en: 'Notice' },
    daysAhead: { ar: 'أبعد يوم للاختيار', en: 'Days ahead' },
    farGovernorates: { ar: 'المحافظات البعيدة', en: 'Far governorates' },
  },
} satisfies RefusalTexts;
