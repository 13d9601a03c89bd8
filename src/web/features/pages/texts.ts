import { defineTexts } from '../../i18n/define-texts.ts';

export const usePageTexts = defineTexts({
  updated: { ar: 'آخر تعديل: {{when}}', en: 'Last changed: {{when}}' },
  chosenVersion: {
    ar: 'دي نسخة محفوظة، وممكن تكون اتغيّرت بعدها.',
    en: 'This is a stored version. It may have changed since.',
  },
  current: { ar: 'اعرض النسخة الحالية', en: 'Show the current one' },

  page: { ar: 'الصفحة', en: 'Page' },
  needsLawyer: {
    ar: 'هذا نص مبدئي لم يراجعه محامٍ. اعرضه على محامٍ، ثم انشره.',
    en: 'This is a starting text that no lawyer has read. Have one review it, then publish it.',
  },
  textAr: { ar: 'النص بالعربية', en: 'The text in Arabic' },
  textEn: { ar: 'النص بالإنجليزية', en: 'The text in English' },
  how: {
    ar: 'ابدأ السطر بعلامة # للعنوان، وبعلامة - للبند. ويحلّ اسم الموقع محل \u2066{site}\u2069.',
    en: "Start a line with # for a heading, or - for a list item. {site} stands for the site's name.",
  },
  preview: { ar: 'معاينة', en: 'Preview' },
  publish: { ar: 'نشر', en: 'Publish' },
  published: { ar: 'نُشرت الصفحة', en: 'The page is published' },
});
