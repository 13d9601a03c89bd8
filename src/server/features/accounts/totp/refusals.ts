import type { RefusalTexts } from '../../../platform/refusal-texts.ts';

const wrongOtp = {
  ar: 'الرمز غير صحيح أو استُخدم من قبل. اكتب الرمز التالي من التطبيق، أو رمز استرداد لم تستخدمه.',
  en: "That code is wrong or already used. Enter the app's next code, or an unused recovery code.",
};

export const securityRefusals = {
  refusals: {
    'auth.otpNeeded': {
      ar: 'اكتب الرمز من تطبيق المصادقة، أو أحد رموز الاسترداد.',
      en: 'Enter the code from your authenticator app, or a recovery code.',
    },
    'auth.otpWrong': wrongOtp,
    'auth.totpRequired': {
      ar: 'فعّل التحقق بخطوتين أولًا، فالموقع يشترطه على الموظفين.',
      en: 'Set up two-step login first. This site requires it of staff.',
    },
    'auth.passwordNeeded': {
      ar: 'هذه الخطوة تحتاج إلى كلمة المرور مرة أخرى، ولم يتغير شيء.',
      en: 'This step needs your password again. Nothing has changed.',
    },
    'totp.notStarted': {
      ar: 'لا يوجد إعداد ينتظر التأكيد. ابدأ من جديد بكلمة المرور.',
      en: 'No set-up is waiting for a code. Start again with your password.',
    },
    'totp.off': { ar: 'التحقق بخطوتين غير مفعّل لهذا الحساب.', en: 'This account does not have two-step login.' },
    'totp.required': {
      ar: 'لا يمكن إيقاف التحقق بخطوتين والحماية المشددة مفعّلة. يمكنك نقله إلى هاتف آخر.',
      en: 'Two-step login cannot be turned off while strict security is on. You can move it to another phone.',
    },
    'totp.ownReset': {
      ar: 'لتغيير التحقق بخطوتين في حسابك، افتح صفحة الأمان الخاصة بك.',
      en: 'To change your own two-step login, open your security page.',
    },
    'totp.ownFirst': {
      ar: 'فعّل التحقق بخطوتين لحسابك أولًا، ثم فعّل الحماية المشددة.',
      en: 'Set up two-step login for your own account first, then turn on strict security.',
    },
    'login.ended': { ar: 'الجهاز ده خرج من الحساب بالفعل.', en: 'That device is already logged out.' },
  },

  fieldProblems: {
    wrongOtp,
    wrongFirstOtp: {
      ar: 'الرمز غير صحيح. تأكد أنه من الحساب الذي أضفته الآن، وأن ساعة هاتفك مضبوطة.',
      en: "That is not the code. Check that it is from the entry you have just added, and that your phone's clock is right.",
    },
  },

  fieldLabels: {
    isStrict: { ar: 'الحماية المشددة', en: 'Strict security' },
  },
} satisfies RefusalTexts;
