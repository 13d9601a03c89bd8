import { defineTexts } from '../../../i18n/define-texts.ts';

export const useHomeTexts = defineTexts({
  workOut: { ar: 'احسب خامات المشروع كله', en: 'Work out the whole project' },
  title: { ar: 'خامات المشروع', en: "The project's materials" },
  basis: { ar: 'نحسب من إيه؟', en: 'Work it out from' },
  rooms: { ar: 'الأوض', en: 'The rooms' },
  wholeFloor: { ar: 'المساحة كلها، {{area}} متر', en: 'The whole {{area}} m²' },
  noRoom: { ar: 'اختار أوضة واحدة على الأقل.', en: 'Choose one room at least.' },
  isRough: {
    ar: 'دي مساحة بالتقريب من الأرضية، وغالبًا أكبر من الحقيقة.',
    en: 'This area is an estimate from the floor, and is often too high.',
  },
  shade: { ar: 'اختار درجة اللون', en: 'Choose the shade' },
  offWhite: { ar: 'أوف وايت', en: 'Off-white' },
  ivory: { ar: 'عاجي', en: 'Ivory' },
  lightGrey: { ar: 'رمادي فاتح', en: 'Light grey' },
  skyBlue: { ar: 'لبني', en: 'Sky blue' },
});
