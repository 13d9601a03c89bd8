import type { RefusalTexts } from '../../platform/refusal-texts.ts';

export const commissionRefusals = {
  refusals: {
    'settlement.tooMuch': { ar: 'المستحق عليه {owed} جنيه فقط.', en: 'The worker owes only {owed} EGP.' },
    'payout.tooMuch': { ar: 'المستحق له {payable} جنيه فقط.', en: 'The worker is owed only {payable} EGP.' },
    'settlement.voided': { ar: 'هذه الدفعة ملغاة بالفعل.', en: 'This settlement is already void.' },
    'receipt.nothingOwed': { ar: 'مفيش عليك عمولة.', en: 'You owe no commission.' },
    'receipt.allSent': {
      ar: 'بعتّ إيصالات بكل اللي عليك، وبنراجعها.',
      en: 'You have sent receipts for all that you owe, and we are checking them.',
    },
    'receipt.tooMuch': { ar: 'الباقي عليك {left} جنيه بس.', en: 'Only {left} EGP is left to pay.' },
    'receipt.tooMany': {
      ar: 'استنى لما نراجع الإيصالات اللي بعتّها.',
      en: 'Wait until we have checked the receipts that you have sent.',
    },
    'receipt.sent': {
      ar: 'الإيصال ده اتبعت بمبلغ تاني. اسحبه الأول لو المبلغ غلط.',
      en: 'This receipt was sent with another amount. Take it back first if that was wrong.',
    },
    'receipt.counted': {
      ar: 'الإيصال ده اتحسب قبل كده. ابعت إيصال الدفعة الجديدة.',
      en: 'This receipt has been counted already. Send the one for your new payment.',
    },
    'receipt.decided': { ar: 'الإيصال ده اتراجع خلاص.', en: 'This receipt has already been checked.' },
    'receipt.gone': {
      ar: 'هذا الإيصال غير موجود. ربما سحبه الصنايعي.',
      en: 'This receipt is not here. The worker may have taken it back.',
    },
  },

  fieldLabels: {
    daysToPay: { ar: 'مهلة السداد', en: 'Days to pay' },
    debtLimit: { ar: 'حد الدين', en: 'Debt limit' },
  },
} satisfies RefusalTexts;
