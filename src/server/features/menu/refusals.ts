import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const menuRefusals = {
  refusals: {
    'menu.noSuchItem': {
      ar: 'الشغلانة دي مش في القايمة. اختار من القايمة تاني.',
      en: 'That job is not on the menu. Please choose from the menu again.',
    },
    'menu.itemHidden': {
      ar: '«{name}» مبقتش في القايمة. اختار غيرها، أو اوصف طلبك وخد عروض.',
      en: '"{name}" is no longer on the menu. Choose another job, or describe it and get offers.',
    },
    'menu.twoTrades': {
      ar: 'الحجز الواحد لصنعة واحدة. احجز كل صنعة لوحدها.',
      en: 'One booking is for one trade. Please book each trade by itself.',
    },
    'menu.tooMuch': {
      ar: 'ده شغل أكتر من زيارة واحدة. قلّل العدد، أو اوصف طلبك وخد عروض.',
      en: 'That is more work than one visit can hold. Choose fewer, or describe it and get offers.',
    },
  },

  fieldProblems: {
    repeated: { ar: 'فيه سطر متكرر', en: 'A line is repeated' },
  },

  fieldLabels: {
    items: { ar: 'البنود', en: 'Items' },
    minutes: { ar: 'المدة', en: 'Duration' },
    picture: { ar: 'الصورة', en: 'Picture' },
    includesAr: { ar: 'يشمل (بالعربية)', en: 'Included (Arabic)' },
    includesEn: { ar: 'يشمل (بالإنجليزية)', en: 'Included (English)' },
    excludesAr: { ar: 'لا يشمل (بالعربية)', en: 'Not included (Arabic)' },
    excludesEn: { ar: 'لا يشمل (بالإنجليزية)', en: 'Not included (English)' },
    cityPrices: { ar: 'أسعار المحافظات', en: 'Prices by governorate' },
    parts: { ar: 'قطع الغيار', en: 'Parts' },
  },
} satisfies RefusalTexts;
