import { defineTexts } from '../../../i18n/define-texts.ts';

export const useStaffSecurityTexts = defineTexts({
  twoStep: { ar: 'التحقق بخطوتين', en: 'Two-step login' },
  on: { ar: 'مفعّل', en: 'On' },
  off: { ar: 'غير مفعّل', en: 'Off' },
  passwordAlone: { ar: 'يدخل هذا الحساب بكلمة المرور وحدها.', en: 'This account logs in with a password alone.' },
  mustSetUp: {
    ar: 'لا يفتح هذا الحساب شيئًا في لوحة الإدارة حتى يفعّله صاحبه.',
    en: 'This account can open nothing in the console until it has been set up.',
  },
  reset: { ar: 'إزالته لفقد الهاتف', en: 'Reset it for a lost phone' },
  resetTitle: { ar: 'إزالة التحقق بخطوتين', en: 'Reset two-step login' },
  resetNote: {
    ar: 'يخرج الحساب من كل أجهزته، ويستطيع من يعرف كلمة مروره أن يربط هاتفًا جديدًا. تأكد أولًا أن صاحب الحساب هو من يطلب ذلك.',
    en: 'The account is logged out everywhere, and whoever has its password can link a new phone. First make sure that it is really its holder who is asking.',
  },
  resetDone: { ar: 'أُزيل التحقق بخطوتين', en: 'Two-step login is reset' },

  passwordTitle: { ar: 'أكّد كلمة المرور', en: 'Confirm your password' },
  passwordWhy: {
    ar: 'هذه خطوة حساسة. تكتمل فور التأكيد، ولن نسألك مرة أخرى خلال 15 دقيقة.',
    en: 'This is a sensitive step. It goes ahead once you confirm, and we will not ask again for 15 minutes.',
  },
});
