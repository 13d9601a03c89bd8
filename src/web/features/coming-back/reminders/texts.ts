import type { Rhythm } from '../../../../contract/rules/reminders.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useFormat } from '../../../i18n/format.ts';

export const useReminderTexts = defineTexts({
  remindMe: { ar: 'فكّرني', en: 'Remind me' },
  title: { ar: 'نفكّرك إمتى؟', en: 'When shall we remind you?' },
  fewMonths: { ar: 'كل كام شهر', en: 'Every few months' },
  yearlyIn: { ar: 'أو كل سنة في شهر', en: 'Or every year in' },
  everyMonths: {
    ar: {
      zero: 'كل {{count}} شهر',
      one: 'كل شهر',
      two: 'كل شهرين',
      few: 'كل {{count}} شهور',
      many: 'كل {{count}} شهر',
      other: 'كل {{count}} شهر',
    },
    en: { one: 'Every month', other: 'Every {{count}} months' },
  },
  everyYear: { ar: 'كل {{month}}', en: 'Every {{month}}' },
  nextOn: { ar: 'التذكير الجاي يوم {{day}}', en: 'Next reminder on {{day}}' },
  booksNothing: { ar: 'مفيش حاجة بتتحجز من غيرك.', en: 'Nothing is booked without you.' },
  save: { ar: 'احفظ التذكير', en: 'Save the reminder' },
  saved: { ar: 'التذكير اتحفظ', en: 'The reminder is saved' },
  change: { ar: 'غيّر أو وقّف', en: 'Change or stop' },
  stop: { ar: 'وقّف التذكير', en: 'Stop the reminder' },
  stopped: { ar: 'التذكير وقف', en: 'The reminder is stopped' },
  lastDone: { ar: 'آخر مرة: {{day}}', en: 'Last done on {{day}}' },
  waits: {
    ar: 'عندك طلب مفتوح للشغل ده، فمش هنفكّرك وهو مفتوح.',
    en: 'You have an open request for this, so we will not remind you meanwhile.',
  },
  seeOpen: { ar: 'شوف الطلب', en: 'See the request' },
  none: { ar: 'لسه مفيش تذكيرات', en: 'No reminders yet' },
  how: {
    ar: 'دوس «فكّرني» على أي شغلانة خلصت، زي تنضيف التكييف كل أبريل.',
    en: 'Tap "Remind me" on any completed job, such as cleaning the air conditioners every April.',
  },
});

export function useRhythmWords() {
  const t = useReminderTexts();
  const format = useFormat();
  const monthName = (month: number) => format.month(`2000-${String(month).padStart(2, '0')}`);
  return {
    monthName,
    describe: ({ month, everyMonths }: Rhythm) =>
      month ? t('everyYear', { month: monthName(month) }) : t('everyMonths', { count: everyMonths ?? 1 }),
  };
}
