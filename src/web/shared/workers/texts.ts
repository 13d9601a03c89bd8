import { defineTexts } from '../../i18n/define-texts.ts';

export const useReputationTexts = defineTexts({
  verified: { ar: 'موثّق', en: 'Verified' },
  accountClosed: { ar: 'الحساب ده اتقفل', en: 'This account is closed' },
  newWorker: { ar: 'جديد', en: 'New' },
  jobs: {
    ar: {
      zero: 'لسه مفيش شغل',
      one: 'شغلانة واحدة',
      two: 'شغلانتين',
      few: '{{count}} شغلانات',
      many: '{{count}} شغلانة',
      other: '{{count}} شغلانة',
    },
    en: { one: '{{count}} job', other: '{{count}} jobs' },
  },
  experience: {
    ar: {
      zero: 'خبرة أقل من سنة',
      one: 'خبرة سنة',
      two: 'خبرة سنتين',
      few: 'خبرة {{count}} سنين',
      many: 'خبرة {{count}} سنة',
      other: 'خبرة {{count}} سنة',
    },
    en: { one: '{{count}} year in the trade', other: '{{count}} years in the trade' },
  },
});
