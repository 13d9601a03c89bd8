import { defineTexts } from '../../i18n/define-texts.ts';

export const useRoleNames = defineTexts({
  owner: { ar: 'مالك', en: 'Owner' },
  support: { ar: 'خدمة العملاء', en: 'Support' },
  verifier: { ar: 'التوثيق', en: 'Verifier' },
  shop: { ar: 'المتجر', en: 'Shop' },
  finance: { ar: 'المالية', en: 'Finance' },
});
