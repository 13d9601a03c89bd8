import { defineTexts } from '../../../i18n/define-texts.ts';

export const useVariantTexts = defineTexts({
  from: { ar: 'من', en: 'From' },
  choose: { ar: 'اختار', en: 'Choose' },
  chooseNamed: { ar: 'اختار: {{name}}', en: 'Choose: {{name}}' },
  choices: {
    ar: {
      zero: 'مفيش اختيارات',
      one: 'اختيار واحد',
      two: 'اختيارين',
      few: '{{count}} اختيارات',
      many: '{{count}} اختيار',
      other: '{{count}} اختيار',
    },
    en: { one: '{{count}} choice', other: '{{count}} choices' },
  },
  onlyWith: { ar: 'مع {{values}}', en: 'In {{values}}' },
});
