import { defineTexts } from '../../i18n/define-texts.ts';

export const usePortfolioTexts = defineTexts({
  title: { ar: 'صور من شغله', en: 'Photos of past work' },
  showAll: { ar: 'شوف كل الصور ({{total}})', en: 'Show all {{total}} photos' },
  legend: {
    ar: 'الصورة اللي عليها العلامة دي من شغلانة هنا، بموافقة العميل.',
    en: "A photo with this mark is from a job here, with the customer's consent.",
  },
  allOwn: { ar: 'الصنايعي ضاف الصور دي بنفسه.', en: 'The worker added these photos.' },
  position: { ar: 'صورة {{number}} من {{total}}', en: 'Photo {{number}} of {{total}}' },
  fromJob: { ar: 'من شغلانة هنا', en: 'From a job here' },
  own: { ar: 'الصنايعي ضافها بنفسه', en: 'Added by the worker' },
  previous: { ar: 'اللي قبلها', en: 'Previous' },
  next: { ar: 'اللي بعدها', en: 'Next' },
  notLoaded: { ar: 'الصورة ما فتحتش', en: 'The photo did not load' },
});
