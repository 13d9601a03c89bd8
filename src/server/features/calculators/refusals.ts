import { rateLabels } from '../../../contract/rules/calculators/rate-labels.ts';
import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const calculatorRefusals = {
  fieldLabels: {
    ...rateLabels,
    contents: { ar: 'محتوى الوحدة', en: 'Contents of one unit' },
    rate: { ar: 'المعدّل المكتوب على العبوة', en: "The label's rate" },
    tileLengthCm: { ar: 'طول البلاطة', en: "The tile's length" },
    tileWidthCm: { ar: 'عرض البلاطة', en: "The tile's width" },
    horsepower: { ar: 'القدرة بالحصان', en: 'Horsepower' },
    btu: { ar: 'الوحدات الحرارية', en: 'BTU' },
  },
} satisfies RefusalTexts;
