import { defineTexts } from '../../../i18n/define-texts.ts';

export const useQuantityTexts = defineTexts({
  notANumber: { ar: 'اكتب الكمية بالأرقام، زي {{example}}', en: 'Enter a number, such as {{example}}' },
  chooseNearest: { ar: 'اختار أقرب كمية', en: 'Choose the nearest' },
  offStep: {
    ar: 'بيتباع بمضاعفات {{step}}، فما ينفعش {{typed}}.',
    en: 'It is sold in multiples of {{step}}, so {{typed}} will not do.',
  },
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
