import { defineTexts } from '../../../i18n/define-texts.ts';

/** For the page on which a worker writes a quote. */
export const useQuoteTexts = defineTexts({
  title: { ar: 'المقايسة', en: 'Your quote' },
  closed: { ar: 'الطلب ده مش مفتوح لمقايسة', en: 'This request is not open for a quote' },
  openRequest: { ar: 'افتح الطلب', en: 'Open the request' },
  budget: { ar: 'الميزانية {{amount}}', en: 'Budget: {{amount}}' },
  forWholeFloor: { ar: 'احسب الكميات على الـ {{area}} متر كلها', en: 'Use quantities for the whole {{area}} m²' },
  projectChanged: { ar: 'في حاجة اتغيّرت في المشروع', en: 'The project has changed' },
  projectChangedText: {
    ar: 'راجع تفاصيله وكمياتك قبل ما تبعت.',
    en: 'Check it, and your quantities, before you send.',
  },
  checked: { ar: 'راجعته', en: 'I have checked' },
  remeasure: { ar: 'حدّث الكميات', en: 'Update quantities' },
  replacesInspection: {
    ar: 'المقايسة هتاخد مكان عرض المعاينة اللي بعتّه.',
    en: 'This quote will replace your offer to inspect.',
  },
  isSent: {
    ar: 'المقايسة دي عند العميل. لو غيّرت فيها، ابعتها تاني.',
    en: 'This quote is with the customer. If you change it, send it again.',
  },
  fromEarlier: {
    ar: 'بدأنا من مقايستك اللي فاتت للمشروع ده. العميل مش شايفها دلوقتي.',
    en: 'This starts from your earlier quote for the project, which is no longer on offer.',
  },

  lines: { ar: 'البنود', en: 'The work' },
  noLines: { ar: 'اختار بند واحد على الأقل', en: 'Choose one line at least' },
  tooLittle: { ar: 'الخصم لازم يكون أقل من سعر الشغل', en: 'The deductions must be less than the work' },
  fromLast: { ar: 'ابدأ من آخر مقايسة', en: 'Start from my last quote' },
  unmeasured: {
    ar: 'الكمية زي آخر مقايسة، فراجعها: {{titles}}',
    en: "Check these, which have the last quote's quantities: {{titles}}",
  },
  deductFee: { ar: 'اخصم رسوم المعاينة ({{fee}})', en: 'Deduct the inspection fee ({{fee}})' },

  stages: { ar: 'المراحل والأيام', en: 'Stages and days' },
  materials: { ar: 'الخامات', en: 'Materials' },
  exclusions: { ar: 'مش داخل في السعر', en: 'Not included' },
  ownExclusion: { ar: 'حاجة تانية مش داخلة', en: 'Something else that is not included' },
  addExclusion: { ar: 'ضيفها', en: 'Add it' },
  tooManyExclusions: { ar: 'آخر عدد {{most}}. شيل واحدة الأول.', en: '{{most}} is the most. Remove one first.' },
  message: { ar: 'رسالة للعميل', en: 'A message to the customer' },

  plusMaterials: { ar: 'غير خامات بـ{{amount}} وتوصيلها', en: 'Plus {{amount}} of materials, and their delivery' },
  labour: { ar: 'المصنعية {{amount}}', en: 'Labour: {{amount}}' },
  send: { ar: 'ابعت المقايسة', en: 'Send the quote' },
  sent: { ar: 'مقايستك اتبعتت', en: 'Your quote is sent' },
  failed: { ar: 'المقايسة ما اتبعتتش. جرّب تاني.', en: 'The quote could not be sent. Try again.' },
});
