import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const privacyRefusals = {
  refusals: {
    'account.stillOpen': {
      ar: 'مينفعش الحساب يتحذف وعليه شغل أو طلب أو مبلغ لسه مفتوح.',
      en: 'An account cannot be deleted while a job, an order or a debt is open.',
    },
  },
} satisfies RefusalTexts;
