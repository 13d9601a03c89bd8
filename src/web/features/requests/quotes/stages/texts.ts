import { defineTexts } from '../../../../i18n/define-texts.ts';

export const useStageTexts = defineTexts({
  stages: { ar: 'المراحل', en: 'Stages' },
  start: { ar: 'أول يوم شغل', en: 'First day of work' },
  earlier: { ar: 'ابدأ أبدر يوم', en: 'Start a day earlier' },
  later: { ar: 'أخّر البداية يوم', en: 'Start a day later' },
  span: { ar: 'من {{from}} لحد {{to}}', en: '{{from}} to {{to}}' },
  daysOf: { ar: 'أيام {{title}}', en: 'Days for {{title}}' },
  dayUnit: {
    ar: { zero: 'يوم', one: 'يوم', two: 'يوم', few: 'أيام', many: 'يوم', other: 'يوم' },
    en: { one: 'day', other: 'days' },
  },
  tooLong: { ar: 'المرحلة {{most}} يوم بالكتير', en: 'A stage can have {{most}} days at most' },
  passed: { ar: 'يوم {{day}} فات', en: '{{day}} has passed' },
  taken: { ar: 'عندك شغل محجوز يوم {{day}}', en: 'You have work booked on {{day}}' },
  daysGone: { ar: 'الأيام دي ما بقتش تنفع', en: 'These days no longer work' },
  moveToFree: { ar: 'انقل لأول أيام فاضية', en: 'Move to the first free days' },
  takenDays: { ar: 'عندك شغل محجوز: {{days}}', en: 'You have work booked: {{days}}' },

  add: { ar: 'ضيف مرحلة', en: 'Add a stage' },
  numbered: { ar: 'مرحلة {{number}}', en: 'Stage {{number}}' },
  readyTitles: { ar: 'أسامي جاهزة', en: 'Ready titles' },
  title: { ar: 'اسم المرحلة', en: "The stage's title" },
  titleMissing: { ar: 'اختار اسم للمرحلة', en: 'Choose a title' },
  amount: { ar: 'دفعة المرحلة', en: "The stage's amount" },
  othersFollow: { ar: 'الباقي بيتوزّع على المراحل التانية.', en: 'The other stages share the rest.' },
  badAmount: {
    ar: 'اكتب مبلغ فوق الصفر، ويسيب حاجة للمراحل التانية من {{total}}',
    en: 'Enter an amount above zero that leaves some of the {{total}} for the other stages',
  },
  remove: { ar: 'شيل المرحلة', en: 'Remove the stage' },
  keep: { ar: 'تمام', en: 'Done' },
});
