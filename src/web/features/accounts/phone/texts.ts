import { defineTexts } from '../../../i18n/define-texts.ts';

export const usePhoneTexts = defineTexts({
  lastStep: { ar: 'آخر خطوة', en: 'Last step' },
  noPassword: { ar: 'من غير إيميل ولا كلمة سر', en: 'No email and no password' },
  newOrNot: { ar: 'جديد أو عندك حساب: رقمك كفاية', en: 'New or not, your number is enough' },
  consentByLogin: { ar: 'لما تدخل، تبقى موافق على:', en: 'By logging in, you agree to:' },
  yourName: { ar: 'اسمك', en: 'Your name' },
  request: { ar: 'أكّد وابعت الطلب', en: 'Confirm and send' },
  urgent: { ar: 'أكّد واطلبه دلوقتي', en: 'Confirm and call now' },
  booking: { ar: 'أكّد الحجز', en: 'Confirm the booking' },
  order: { ar: 'أكّد واطلب', en: 'Confirm and order' },
  courierCalls: { ar: 'المندوب يكلّم أنهي رقم؟', en: 'Which number should the courier call?' },
  useEmail: { ar: 'استخدم البريد وكلمة المرور', en: 'Use email and password' },
  useNumber: { ar: 'استخدم رقم الموبايل', en: 'Use a mobile number' },
  lostNumber: { ar: 'خطك ضاع؟ كلّمنا', en: 'Lost your SIM? Contact us' },
  startOver: { ar: 'ابدأ من الأول', en: 'Start again' },
  otherNumber: { ar: 'استخدم رقم تاني', en: 'Use another number' },
  codeLapsed: {
    ar: 'مدة الكود خلصت. اطلب كود جديد، واللي كتبته محفوظ.',
    en: 'The code has run out. Ask for a new one: what you typed is kept.',
  },

  proved: { ar: 'رقمك اتأكّد. فاضل نتعرّف عليك.', en: 'Your number is confirmed. Now tell us who you are.' },
  hadEmail: { ar: 'سجّلت قبل كده بالبريد؟ ادخل بيه', en: 'Registered by email before? Log in with it' },
  years: { ar: 'سنين خبرة جاهزة', en: 'Usual years of experience' },
  homeDistrict: { ar: 'ساكن فين؟', en: 'Where are you based?' },

  idleTitle: { ar: 'الرقم ده عليه حساب قديم', en: 'This number has an old account' },
  idleNote: {
    ar: 'الحساب ما اتفتحش من مدة، والأرقام ساعات بتروح لناس تانية. لو هو بتاعك، أكّد لنا.',
    en: 'It has not been used for a while, and numbers sometimes pass to other people. If it is yours, show us.',
  },
  codeToItsEmail: { ar: 'ابعت كود على بريد الحساب', en: "Send a code to the account's email" },
  askTeam: { ar: 'الحساب بتاعي، كلّموني', en: 'It is my account: call me' },
  askTeamNote: {
    ar: 'فريقنا هيكلّمك على الرقم ده، ويسألك عن الحساب. لو عندك الموبايل اللي كنت بتدخل منه، ادخل منه على طول.',
    en: 'Our team will call this number and ask you about the account. If you have the phone that you used before, just log in on that.',
  },
  nameOnAccount: { ar: 'اسمك في الحساب', en: 'Your name on the account' },
  sendClaim: { ar: 'ابعت للفريق', en: 'Send it to the team' },
  newToMe: { ar: 'الرقم ده جديد عليّ، افتح لي حساب', en: 'This number is new to me: start afresh' },
  freshNote: {
    ar: 'الحساب القديم مش هيتفتح بالرقم ده تاني. ساعات فريقنا بيحتاج يراجع الرقم قبل ما نفتح حسابك الجديد.',
    en: 'This number will no longer open the old account. Sometimes our team must check the number before your fresh one opens.',
  },
  withTeamTitle: { ar: 'طلبك وصل لفريقنا', en: 'Our team has your request' },
  withTeam: {
    ar: 'هيكلّموك على الرقم ده، وهنبعتلك رسالة بالنتيجة. بعدها ادخل برقمك تاني.',
    en: 'They will call this number, and we will message you their answer. Then log in with your number again.',
  },
  contactUs: { ar: 'اتصل بنا', en: 'Contact us' },

  otherRole: { ar: 'الرقم ده عليه حساب عميل', en: "This number has a client's account" },
  otherRoleNote: {
    ar: 'كل رقم ليه حساب واحد. علشان تسجّل كصنايعي، استخدم رقم تاني.',
    en: 'A number has one account. To register as a worker, use another number.',
  },
  enterAsClient: { ar: 'ادخل كعميل', en: 'Go on as a client' },
});
