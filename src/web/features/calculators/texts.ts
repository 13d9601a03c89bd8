import { rateLabels } from '../../../contract/rules/calculators/rate-labels.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

export const useCalculatorAdminTexts = defineTexts({
  ...rateLabels,
  title: { ar: 'حاسبات الكميات', en: 'Calculators' },
  tab: { ar: 'الحاسبة', en: 'Calculators' },
  role: { ar: 'ما هذا المنتج في الحاسبات؟', en: 'What is it to the calculators?' },
  none: { ar: 'لا يدخل فيها', en: 'Not used' },
  paint: { ar: 'دهان', en: 'Paint' },
  sealer: { ar: 'سيلر، مع الدهان', en: 'Sealer, with paint' },
  putty: { ar: 'معجون، مع الدهان', en: 'Putty, with paint' },
  floorSheet: { ar: 'مشمع للأرض، مع الدهان', en: 'Floor sheet, with paint' },
  tiles: { ar: 'بلاط أو سيراميك', en: 'Tiles' },
  adhesive: { ar: 'لاصق، مع البلاط', en: 'Adhesive, with tiles' },
  grout: { ar: 'سقية، مع البلاط', en: 'Grout, with tiles' },
  ac: { ar: 'تكييف', en: 'Air conditioner' },

  litresIn: { ar: 'اللترات في 1 {{unit}}', en: 'Litres in one {{unit}}' },
  kgIn: { ar: 'الكيلوجرامات في 1 {{unit}}', en: 'Kilograms in one {{unit}}' },
  areaIn: { ar: 'الأمتار المربعة في 1 {{unit}}', en: 'Square metres in one {{unit}}' },
  litresHint: {
    ar: 'كما على العبوة: الجالون والبستلة يختلفان من شركة لأخرى.',
    en: 'As on the label: gallons and pails differ between makers.',
  },
  areaHint: {
    ar: 'اكتب 1 إن كان سعره بالمتر المربع، حتى لو بيع بالكرتونة.',
    en: 'Enter 1 if it is priced by the square metre, even when it is sold in boxes.',
  },
  coverage: { ar: 'تغطية اللتر في الوجه (م²)', en: 'One litre covers, in one coat (m²)' },
  kgPerMetre: { ar: 'استهلاك المتر المربع (كجم)', en: 'One square metre takes (kg)' },
  rateHint: {
    ar: 'من العبوة. إن تُرك فارغًا استُعمل معدّل المتجر.',
    en: "From the label. If empty, the shop's rate is used.",
  },
  tileLengthCm: { ar: 'طول البلاطة (سم)', en: "A tile's length (cm)" },
  tileWidthCm: { ar: 'عرض البلاطة (سم)', en: "A tile's width (cm)" },
  horsepower: { ar: 'القدرة (حصان)', en: 'Horsepower' },
  btu: { ar: 'الوحدات الحرارية في الساعة', en: 'BTU per hour' },
  btuHint: { ar: 'تكفي إحداهما. الوحدات الحرارية تُقدَّم على الحصان.', en: 'Either will do. BTU overrides horsepower.' },
  saveFacts: { ar: 'حفظ بيانات الحاسبة', en: 'Save for the calculators' },
  shopRates: { ar: 'معدّلات المتجر', en: "The shop's rates" },

  ratesNote: {
    ar: 'هذه قيم مبدئية، وأغلبها غير مؤكَّد: راجعها مع مورّديك. معدّل العبوة، إن كُتب في صفحة المنتج، يُقدَّم عليها. ولا تظهر حاسبة حتى تحدّد لها منتجًا من صفحته.',
    en: "These are starting values, and most are unconfirmed: check them with your suppliers. A label's rate, given on the product's page, overrides them. A calculator shows once you give it a product, on that product's page.",
  },
  openings: { ar: 'الفتحات', en: 'Openings' },
  startsAt: { ar: 'المبدئي {{value}}', en: 'Starts at {{value}}' },
});
