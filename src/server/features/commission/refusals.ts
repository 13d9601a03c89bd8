import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const commissionRefusals = {
  refusals: {
    'settlement.tooMuch': { ar: 'المستحق عليه {owed} جنيه فقط.', en: 'The worker owes only {owed} EGP.' },
    'payout.tooMuch': { ar: 'المستحق له {payable} جنيه فقط.', en: 'The worker is owed only {payable} EGP.' },
    'settlement.voided': { ar: 'هذه الدفعة ملغاة بالفعل.', en: 'This settlement is already void.' },
  },
} satisfies RefusalTexts;
