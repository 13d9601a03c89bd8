import { formTexts } from '../../contract/rules/form-texts.ts';
import { commonTexts } from './common.ts';
import { defineTexts } from './define-texts.ts';

/** The common texts, with those of forms and their controls. */
export const useControlTexts = defineTexts({
  ...commonTexts,
  ...formTexts,
  showPassword: { ar: 'اعرض كلمة المرور', en: 'Show the password' },
  optional: { ar: '(اختياري)', en: '(optional)' },
  reason: { ar: 'السبب', en: 'Reason' },
  readyReasons: { ar: 'أسباب جاهزة', en: 'Ready reasons' },
  howToPay: { ar: 'هتدفع إزاي؟', en: 'How will you pay?' },
  chooseHowToPay: { ar: 'اختار هتدفع إزاي', en: 'Choose how to pay' },
  creditCardMeans: { ar: 'على ماكينة الصنايعي', en: "on the worker's own terminal" },
  bankTransferMeans: { ar: 'أو إنستاباي أو محفظة', en: 'or InstaPay, or a wallet' },
  fillAllFields: { ar: 'الرجاء ملء جميع الحقول', en: 'Please fill all fields' },
  enterDetails: { ar: 'الرجاء إدخال التفاصيل!', en: 'Please enter the details!' },
  notAnImage: { ar: 'الملف ده مش صورة. اختار صورة.', en: 'This file is not a photo. Choose a photo.' },
  namedNotAnImage: {
    ar: '«\u2068{{name}}\u2069» مش صورة، فما اتضافش.',
    en: '"{{name}}" is not a photo, so it was left out.',
  },
  keypad: { ar: 'لوحة الأرقام', en: 'Keypad' },
  erase: { ar: 'امسح', en: 'Erase' },
  pages: { ar: 'الصفحات', en: 'Pages' },
  previous: { ar: 'السابق', en: 'Previous' },
  next: { ar: 'التالي', en: 'Next' },
  pageOf: { ar: '{{page}} من {{pages}}', en: '{{page}} of {{pages}}' },
  choosePicture: { ar: 'اختار صورة', en: 'Choose a picture' },
  removePicture: { ar: 'شيل الصورة', en: 'Remove the picture' },
});
