import { defineTexts } from '../../i18n/define-texts.ts';

export const useRatingFormTexts = defineTexts({
  tags: { ar: 'إيه اللي عجبك؟ (اختياري)', en: 'What went well? (optional)' },
  addPhotos: { ar: 'ضيف صور للشغل', en: 'Add photos of the work' },
  photosArePublic: {
    ar: 'الصور هتظهر للكل في صفحة الصنايعي. ابعد الوشوش وأي حاجة خاصة.',
    en: "Everyone will see the photos on the worker's page. Keep faces and private things out.",
  },
});
