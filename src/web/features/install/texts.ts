import { defineTexts } from '../../i18n/define-texts.ts';

export const useInstallTexts = defineTexts({
  title: { ar: 'نزّل تطبيق {{site}}', en: 'Get the {{site}} app' },
  why: { ar: 'يفتح أسرع، ويوصلك الجديد أول بأول.', en: 'It opens faster, and tells you the news at once.' },
  download: { ar: 'نزّل التطبيق', en: 'Download the app' },
  install: { ar: 'ثبّت التطبيق', en: 'Install the app' },
  byMenu: {
    ar: 'من قايمة المتصفح أو زرار المشاركة، اختار «إضافة إلى الشاشة الرئيسية».',
    en: 'In the browser\'s menu or its share button, choose "Add to Home Screen".',
  },
  newVersion: { ar: 'في نسخة أحدث من الموقع.', en: 'A new version is ready.' },
  update: { ar: 'حدّث', en: 'Update' },
});
