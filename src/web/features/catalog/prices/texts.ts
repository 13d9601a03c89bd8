import { defineTexts } from '../../../i18n/define-texts.ts';

export const usePriceTexts = defineTexts({
  cheaperByQuantity: { ar: 'أرخص في الكمية', en: 'Cheaper in quantity' },
  from: { ar: 'من {{quantity}}', en: 'From {{quantity}}' },
  until: { ar: 'الخصم لحد {{when}}', en: 'Until {{when}}' },
  saleEnds: { ar: 'الخصم لحد {{when}}', en: 'Sale ends {{when}}' },
});
