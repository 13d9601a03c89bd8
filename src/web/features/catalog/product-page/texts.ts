import { defineTexts } from '../../../i18n/define-texts.ts';

export const useProductPageTexts = defineTexts({
  enlarge: { ar: 'كبّر الصورة', en: 'Enlarge the photo' },
  weight: { ar: 'وزن الوحدة', en: 'Weight of a unit' },
  kilos: { ar: '{{weight}} كجم', en: '{{weight}} kg' },
  brand: { ar: 'الماركة', en: 'Brand' },
  barcode: { ar: 'الباركود', en: 'Barcode' },
  soldIn: { ar: 'بيتباع بمضاعفات', en: 'Sold in steps of' },
});
