import { defineTexts } from '../../../i18n/define-texts.ts';

/** A job's materials and warranty. A booking form needs these, and none of the bill's other texts. */
export const termsTexts = {
  fromShop: { ar: 'خامات من المتجر', en: 'Materials from the shop' },
  tickNeeded: { ar: 'علّم على اللي محتاجه', en: 'Tick what you need' },
  stairsCostMore: { ar: 'طلوع السلم بحسابه لو مفيش أسانسير.', en: 'Without a lift, carrying up costs extra.' },
  inStock: { ar: 'متوفر', en: 'In stock' },
  onlyLeft: { ar: 'المتوفر {{available}} بس', en: 'Only {{available}} in stock' },
  unavailable: { ar: 'غير متوفر', en: 'Not available' },
  orderedAlready: { ar: 'طلبتها قبل كده', en: 'Ordered already' },
  partOrdered: {
    ar: 'طلبت {{orderedQuantity}} من {{proposedQuantity}} قبل كده',
    en: '{{orderedQuantity}} of {{proposedQuantity}} ordered',
  },
  payWorker: { ar: 'هتدفع المصنعية للصنايعي إزاي؟', en: 'How will you pay the worker?' },
  payShop: { ar: 'هتدفع الخامات للمتجر إزاي؟', en: 'How will you pay the shop for materials?' },
  days: {
    ar: {
      zero: 'من غير ضمان',
      one: 'يوم',
      two: 'يومين',
      few: '{{count}} أيام',
      many: '{{count}} يوم',
      other: '{{count}} يوم',
    },
    en: { one: '1 day', other: '{{count}} days' },
  },
  warrantyOf: { ar: 'ضمان {{days}}', en: 'Warranty: {{days}}' },
};

export const useTermsTexts = defineTexts(termsTexts);
