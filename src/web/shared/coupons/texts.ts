import { defineTexts } from '../../i18n/define-texts.ts';

export const useCouponTexts = defineTexts({
  have: { ar: 'معاك كود خصم؟', en: 'Have a coupon?' },
  code: { ar: 'كود الخصم', en: 'Coupon code' },
  apply: { ar: 'استخدمه', en: 'Apply' },
  saves: { ar: 'وفّرت {{amount}}', en: 'You save {{amount}}' },
  remove: { ar: 'شيل الكوبون', en: 'Remove the coupon' },
});
