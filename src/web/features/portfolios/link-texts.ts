import { defineTexts } from '../../i18n/define-texts.ts';

/** For the links to a portfolio's pages, which other pages carry. */
export const usePortfolioLinkTexts = defineTexts({
  myPortfolio: { ar: 'صور شغلي', en: 'My portfolio' },
  invitation: { ar: 'ضيف صور من شغلك', en: 'Add photos of your work' },
  invitationWhy: { ar: 'العملاء بيشوفوها في صفحتك وهمّ بيختاروا.', en: 'Customers see them when they choose a worker.' },
  used: { ar: '{{used}} من {{most}} صورة', en: '{{used}} of {{most}} photos' },
  homePhotos: { ar: 'صور من بيتي', en: 'Photos of my home' },
});
