import { defineTexts } from '../../../i18n/define-texts.ts';

export const useLoginTexts = defineTexts({
  title: { ar: 'الأجهزة اللي الحساب مفتوح عليها', en: 'Logged-in devices' },
  ownNote: {
    ar: 'لو في جهاز مش بتاعك أو ضاع منك، خرّجه من هنا.',
    en: 'If a device is not yours, or you have lost it, log it out here.',
  },
  none: { ar: 'الحساب مش مفتوح على أي جهاز.', en: 'The account is not logged in on any device.' },
  thisOne: { ar: 'الجهاز ده', en: 'This device' },
  unknown: { ar: 'جهاز مش معروف نوعه', en: 'A device of unknown type' },
  app: { ar: 'تطبيق', en: 'An app' },
  on: { ar: '{{browser}} على {{system}}', en: '{{browser}} on {{system}}' },
  Android: { ar: 'أندرويد', en: 'Android' },
  iPhone: { ar: 'آيفون', en: 'iPhone' },
  iPad: { ar: 'آيباد', en: 'iPad' },
  Windows: { ar: 'ويندوز', en: 'Windows' },
  ChromeOS: { ar: 'كروم بوك', en: 'Chromebook' },
  Mac: { ar: 'ماك', en: 'Mac' },
  Linux: { ar: 'لينكس', en: 'Linux' },
  started: { ar: 'الدخول: {{when}}', en: 'Logged in: {{when}}' },
  startedEarlier: { ar: 'دخل قبل ما نبدأ نسجّل الأجهزة', en: 'Logged in before we began to record devices' },
  lastUsed: { ar: 'آخر استخدام: {{when}}', en: 'Last used: {{when}}' },
  withinHour: { ar: 'من أقل من ساعة', en: 'within the last hour' },
  end: { ar: 'خرّجه', en: 'Log it out' },
  ended: { ar: 'الجهاز خرج من الحساب', en: 'The device is logged out' },
  endOthers: { ar: 'خرّج كل الأجهزة التانية', en: 'Log out all other devices' },
  endAll: { ar: 'خرّج كل الأجهزة', en: 'Log out all devices' },
  endAllNote: {
    ar: 'الإشعارات هتقف عليها، وهتحتاج تسجيل دخول من جديد.',
    en: 'They will get no more notifications, and will have to log in again.',
  },
  allEnded: { ar: 'الأجهزة خرجت من الحساب', en: 'The devices are logged out' },
});
