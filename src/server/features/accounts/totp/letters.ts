// What a member of staff is told about the second factor of their account.

const ifNotYou = {
  ar: 'إن لم تكن أنت، فغيّر كلمة المرور الآن وأبلغ مالك الموقع.',
  en: "If that was not you, change your password now and tell the site's owner.",
};

export const totpLetters = {
  totpOn: {
    ar: {
      title: 'رُبط حسابك بتطبيق مصادقة',
      text: 'أصبح الدخول إلى حسابك يحتاج إلى رمز من تطبيق المصادقة، مع كلمة المرور.',
      footnote: ifNotYou.ar,
    },
    en: {
      title: 'An authenticator app was linked to your account',
      text: 'Logging in to your account now needs a code from that app, as well as the password.',
      footnote: ifNotYou.en,
    },
  },
  totpOff: {
    ar: {
      title: 'أُزيل التحقق بخطوتين',
      text: 'لم يعد تطبيق المصادقة ولا رموز الاسترداد تعمل مع حسابك. ادخل بكلمة المرور لتفعّله من جديد.',
      footnote: 'إن لم تطلب ذلك، فغيّر كلمة المرور الآن وأبلغ مالك الموقع.',
    },
    en: {
      title: 'Two-step login was removed',
      text: 'Your authenticator app and recovery codes no longer work. Log in with your password to set it up again.',
      footnote: "If you did not ask for that, change your password now and tell the site's owner.",
    },
  },
  recoveryCodeUsed: {
    ar: {
      title: 'استُخدم رمز استرداد',
      text: 'استُخدم الآن أحد رموز الاسترداد الخاصة بحسابك، ولن يعمل مرة أخرى.',
      footnote: ifNotYou.ar,
    },
    en: {
      title: 'A recovery code was used',
      text: "One of your account's recovery codes has just been used, and will not work again.",
      footnote: ifNotYou.en,
    },
  },
  wrongCodes: {
    ar: {
      title: 'رموز خاطئة كثيرة',
      text: 'أدخل شخص كلمة مرورك الصحيحة، ثم رموز تحقق خاطئة كثيرة، فأوقفنا محاولاته مؤقتًا.',
      footnote: ifNotYou.ar,
    },
    en: {
      title: 'Too many wrong codes',
      text: 'Someone gave your correct password and then many wrong codes, so we have paused their tries.',
      footnote: ifNotYou.en,
    },
  },
};
