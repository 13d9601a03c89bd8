import { defineTexts } from '../../i18n/define-texts.ts';

/** Apart from the calculators' own texts, which load only when one is opened. */
export const useCalculatorLinkTexts = defineTexts({
  workOut: { ar: 'احسب الكمية', en: 'Calculators' },
  fromRoom: { ar: 'احسبها من مقاس الأوضة', en: "Work it out from the room's size" },
});
