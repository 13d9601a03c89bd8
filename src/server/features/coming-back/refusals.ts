import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const comingBackRefusals = {
  refusals: {
    'again.notCompleted': {
      ar: 'الشغلانة دي ما خلصتش. تقدر تحجزها تاني أو تعمل لها تذكير بعد ما تخلص.',
      en: 'This job is not completed. Once it is, you can book it again or set a reminder.',
    },
    'home.isSaved': {
      ar: 'المكان ده بقى تبع عنوان محفوظ تاني. افتح سجل البيت من جديد.',
      en: 'This place now belongs to another saved address. Open the home log again.',
    },
  },

  fieldLabels: {
    month: { ar: 'الشهر', en: 'Month' },
    everyMonths: { ar: 'عدد الشهور', en: 'Number of months' },
    addressId: { ar: 'العنوان', en: 'Address' },
    home: { ar: 'البيت', en: 'Home' },
  },
} satisfies RefusalTexts;
