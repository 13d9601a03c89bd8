import { defineTexts } from '../../../i18n/define-texts.ts';

export const useTotpTexts = defineTexts({
  title: { ar: 'التحقق بخطوتين', en: 'Two-step login' },
  appCode: { ar: 'الرمز من تطبيق المصادقة', en: 'The code from your authenticator app' },
  recoveryCode: { ar: 'رمز الاسترداد', en: 'Recovery code' },
  useRecovery: { ar: 'الهاتف ليس معك؟ استخدم رمز استرداد', en: 'No phone? Use a recovery code' },
  useApp: { ar: 'استخدم رمز التطبيق', en: "Use the app's code" },
  lostBoth: {
    ar: 'إن فقدت الرموز أيضًا، فاطلب من مالك الموقع أو من يدير خادمه إزالة التحقق بخطوتين.',
    en: "If you have lost these too, ask the site's owner, or whoever runs its server, to reset two-step login.",
  },
  wholeCode: { ar: 'اكتب الرمز كاملًا', en: 'Enter the whole code' },
  confirm: { ar: 'تأكيد', en: 'Confirm' },
  password: { ar: 'كلمة المرور', en: 'Password' },

  why: {
    ar: 'يُطلب عند الدخول رمز من تطبيق على هاتفك، فلا تكفي كلمة المرور من يسرقها.',
    en: 'Logging in also takes a code from an app on your phone, so a stolen password is not enough.',
  },
  required: { ar: 'فعّله لتفتح لوحة الإدارة', en: 'Set it up to open the console' },
  requiredWhy: { ar: 'الموقع يشترطه على كل الموظفين.', en: 'This site requires it of all staff.' },
  setUp: { ar: 'تفعيل التحقق بخطوتين', en: 'Set up two-step login' },
  move: { ar: 'نقله إلى هاتف آخر', en: 'Move to another phone' },
  moveNote: {
    ar: 'يبقى هاتفك الحالي يعمل حتى تؤكد رمزًا من الهاتف الجديد.',
    en: 'Your present phone keeps working until you confirm a code from the new one.',
  },
  next: { ar: 'متابعة', en: 'Continue' },

  addToApp: { ar: 'أضف الحساب إلى تطبيق مصادقة', en: 'Add the account to an authenticator app' },
  scan: {
    ar: 'امسح الصورة بتطبيق مثل Google Authenticator أو Microsoft Authenticator.',
    en: 'Scan this with an app such as Google Authenticator or Microsoft Authenticator.',
  },
  qr: { ar: 'رمز QR لتطبيق المصادقة', en: 'A QR code for the authenticator app' },
  openApp: { ar: 'التطبيق على هذا الجهاز؟ افتحه', en: 'App on this device? Open it' },
  key: { ar: 'أو اكتب فيه هذا المفتاح', en: 'Or type this key into it' },
  copy: { ar: 'نسخ', en: 'Copy' },
  copied: { ar: 'تم النسخ', en: 'Copied' },
  typeCode: { ar: 'اكتب الرمز الذي يظهر فيه', en: 'Enter the code that it shows' },
  endsOthers: { ar: 'عند التفعيل يخرج حسابك من أجهزتك الأخرى.', en: 'Turning it on logs your other devices out.' },
  turnOn: { ar: 'تفعيل', en: 'Turn it on' },
  startOver: { ar: 'البدء من جديد', en: 'Start again' },
  isOn: { ar: 'التحقق بخطوتين مفعّل', en: 'Two-step login is on' },

  recoveryCodes: { ar: 'رموز الاسترداد', en: 'Recovery codes' },
  keepThem: {
    ar: 'تدخل بها إن فقدت هاتفك، وكل رمز يعمل مرة واحدة. احفظها الآن بعيدًا عن الهاتف، فلن تظهر مرة أخرى.',
    en: 'They let you in if you lose your phone, and each works once. Keep them away from the phone. They will not be shown again.',
  },
  download: { ar: 'تنزيل', en: 'Download' },
  saved: { ar: 'حفظتها', en: 'I have saved them' },
  codesLeft: { ar: 'رموز الاسترداد المتبقية: {{left}}', en: 'Recovery codes left: {{left}}' },
  fewLeft: { ar: 'جدّدها قبل أن تحتاج إليها.', en: 'Renew them before you need one.' },
  renew: { ar: 'تجديد رموز الاسترداد', en: 'Renew the recovery codes' },
  renewNote: { ar: 'تتوقف رموزك القديمة عن العمل.', en: 'Your old codes will stop working.' },
  turnOff: { ar: 'إيقاف التحقق بخطوتين', en: 'Turn off two-step login' },
  turnOffNote: { ar: 'تصبح كلمة المرور وحدها كافية للدخول.', en: 'Your password alone will be enough to log in.' },
  turnedOff: { ar: 'أُوقف التحقق بخطوتين', en: 'Two-step login is off' },
});
