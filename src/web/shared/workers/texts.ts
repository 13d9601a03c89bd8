import { defineTexts } from '../../i18n/define-texts.ts';

export const useReputationTexts = defineTexts({
  verified: { ar: 'موثّق', en: 'Verified' },
  faceChecked: { ar: 'الصورة مطابقة للبطاقة', en: 'Photo matches the ID' },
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

export const useCoverageTexts = defineTexts({
  km: { ar: '{{km}} كم', en: '{{km}} km' },
  sameDistrict: { ar: 'نفس المنطقة', en: 'Same district' },
  withinReach: { ar: 'لحد {{km}} كم من {{district}}', en: 'within {{km}} km of {{district}}' },
  inCities: { ar: 'في {{cities}}', en: 'in {{cities}}' },
  notCovered: {
    ar: 'هو بيشتغل {{range}}، فممكن ما يقدرش ييجي {{place}}.',
    en: 'This worker works {{range}}, and so may not come to {{place}}.',
  },
});
