import { defineTexts } from '../../i18n/define-texts.ts';

export const useComingBackTexts = defineTexts({
  bookAgain: { ar: 'احجز تاني', en: 'Book again' },
  likeJobOf: { ar: 'زي شغلانة {{day}}', en: 'Like the job of {{day}}' },
  nextTime: { ar: 'محتاج الشغل ده تاني؟', en: 'Need this again?' },
  homeLog: { ar: 'سجل البيت', en: 'Home log' },
  homeLogAbout: { ar: 'اتعمل إيه، ومين عمله، وبأنهي خامات', en: 'What was done, by whom, and with what' },
  reminders: { ar: 'تذكيراتي', en: 'My reminders' },
  inspection: { ar: 'معاينة', en: 'Inspection' },
});
