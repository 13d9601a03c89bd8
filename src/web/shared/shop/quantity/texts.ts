import { defineTexts } from '../../../i18n/define-texts.ts';

export const useQuantityTexts = defineTexts({
  notANumber: { ar: 'اكتب الكمية بالأرقام، زي {{example}}', en: 'Enter a number, such as {{example}}' },
  inCart: { ar: 'في السلة:', en: 'In your cart:' },
  packs: {
    ar: {
      zero: 'مفيش عبوات',
      one: 'عبوة واحدة',
      two: 'عبوتين',
      few: '{{count}} عبوات',
      many: '{{count}} عبوة',
      other: '{{count}} عبوة',
    },
    en: { one: '{{count}} pack', other: '{{count}} packs' },
  },
});
