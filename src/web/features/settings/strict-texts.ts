import { defineTexts } from '../../i18n/define-texts.ts';

export const useStrictTexts = defineTexts({
  tab: { ar: 'الأمان', en: 'Security' },
  title: { ar: 'الحماية المشددة للموظفين', en: 'Strict staff security' },
  on: { ar: 'مفعّلة', en: 'On' },
  off: { ar: 'متوقفة', en: 'Off' },
  whileOn: {
    ar: 'لا تمس العملاء ولا الصنايعية. حين تكون مفعّلة:',
    en: 'It leaves customers and workers alone. While it is on:',
  },
  needsTotp: {
    ar: 'يدخل كل موظف برمز من تطبيق مصادقة، مع كلمة المرور.',
    en: 'All staff log in with a code from an authenticator app, as well as the password.',
  },
  endsLogins: {
    ar: 'ينتهي دخول الموظف بعد {{hours}} ساعة من بدئه.',
    en: 'A staff login ends {{hours}} hours after it began.',
  },
  asksPassword: {
    ar: 'تُطلب كلمة المرور مرة أخرى قبل إضافة موظف أو تغيير دوره، وتغيير بيانات التحويل، وردّ أي مبلغ.',
    en: 'The password is asked for again before adding staff, changing a role or the transfer details, and making a refund.',
  },

  ownFirst: {
    ar: 'ابدأ بحسابك، حتى لا تُغلق اللوحة عليك',
    en: 'Start with your own account, so that you are not shut out',
  },
  setUpOwn: { ar: 'تفعيل التحقق بخطوتين', en: 'Set up two-step login' },
  turnOn: { ar: 'تفعيل الحماية المشددة', en: 'Turn on strict security' },
  turnOnNote: {
    ar: 'يخرج الآن كل موظف لم يفعّل التحقق بخطوتين أو دخل منذ أكثر من {{hours}} ساعة، وقد تكون منهم. وتتوقف البرامج التي تدخل بكلمة مرور موظف وحدها.',
    en: "Staff who have no two-step login, or who logged in over {{hours}} hours ago, are logged out now. That may include you. Scripts that log in with a staff member's password alone stop working.",
  },
  turnOnDone: { ar: 'فُعّلت الحماية المشددة', en: 'Strict security is on' },
  turnOff: { ar: 'إيقاف الحماية المشددة', en: 'Turn off strict security' },
  turnOffNote: {
    ar: 'يبقى التحقق بخطوتين لمن فعّله، ويدخل الباقون بكلمة المرور وحدها.',
    en: 'Staff who have two-step login keep it. The others can log in with a password alone.',
  },
  turnOffDone: { ar: 'أُوقفت الحماية المشددة', en: 'Strict security is off' },

  without: { ar: 'لم يفعّلوا التحقق بخطوتين', en: 'Staff without two-step login' },
  withoutWhileOn: {
    ar: 'يُطلب منهم تفعيله عند دخولهم التالي.',
    en: 'They will be asked to set it up at their next login.',
  },
  withoutWhileOff: { ar: 'يدخلون بكلمة المرور وحدها.', en: 'They log in with a password alone.' },
});
