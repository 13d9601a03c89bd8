// What an account is told about itself. A mail has a title, a text and a footnote, and a phone gets one short line.
import type { Lang } from '../../../contract/rules/lang.ts';
import { totpLetters } from './totp/letters.ts';

interface Letter {
  title: string;
  text: string;
  footnote: string;
  line?: string;
}

const accountLetters = {
  ...totpLetters,
  passwordChanged: {
    ar: {
      title: 'كلمة المرور اتغيّرت',
      text: 'كلمة مرور حسابك اتغيّرت دلوقتي.',
      footnote: 'لو مش إنت، اضغط «نسيت كلمة المرور» في صفحة الدخول.',
      line: 'كلمة مرور حسابك اتغيّرت. لو مش إنت، كلّمنا.',
    },
    en: {
      title: 'Your password was changed',
      text: 'The password of your account has just been changed.',
      footnote: 'If that was not you, reset it from the login page.',
      line: 'Your password was changed. If that was not you, contact us.',
    },
  },
  emailAdded: {
    ar: {
      title: 'بريدك اتضاف لحسابك',
      text: 'البريد ده اتضاف لحسابك، وتقدر تدخل بيه مع كلمة المرور.',
      footnote: 'لو مش إنت، اكتب لنا من صفحة «اتصل بنا».',
      line: 'اتضاف بريد إلكتروني لحسابك. لو مش إنت، كلّمنا.',
    },
    en: {
      title: 'Your email was added',
      text: 'This email was added to your account. You can log in with it and a password.',
      footnote: 'If that was not you, write to us from the contact page.',
      line: 'An email was added to your account. If that was not you, contact us.',
    },
  },
  numberChanged: {
    ar: {
      title: 'رقم الدخول اتغيّر',
      text: 'رقم الموبايل اللي بتدخل بيه لحسابك اتغيّر.',
      footnote: 'لو مش إنت اللي طلبت كده، اكتب لنا من صفحة «اتصل بنا».',
      line: 'حسابك مبقاش على الرقم ده. لو مش إنت اللي طلبت، كلّمنا.',
    },
    en: {
      title: 'Your login number was changed',
      text: 'The mobile number that you log in with has been changed.',
      footnote: 'If you did not ask for that, write to us from the contact page.',
      line: 'Your account is no longer on this number. If you did not ask for that, contact us.',
    },
  },
  numberLost: {
    ar: {
      title: 'رقمك اتشال من حسابك',
      text: 'رقم الدخول بتاعك اتأكّد على حساب تاني، فشلناه من حسابك. حسابك زي ما هو، وتقدر تدخله بالبريد ده.',
      footnote: 'لو الرقم لسه معاك، ادخل وأكّده تاني.',
    },
    en: {
      title: 'Your number has left your account',
      text: 'Your login number was proved for another account, so we took it off yours. Your account is kept, and you can log in with this email.',
      footnote: 'If the number is still yours, log in and confirm it again.',
    },
  },
  suspended: {
    ar: {
      title: 'حسابك اتوقف',
      text: 'حسابك اتوقف، والسبب: {reason}',
      footnote: 'لو شايف إن في غلط، اكتب لنا من صفحة «اتصل بنا».',
      line: 'حسابك اتوقف. هتشوف السبب لما تدخل برقمك.',
    },
    en: {
      title: 'Your account is suspended',
      text: 'Your account is suspended. The reason: {reason}',
      footnote: 'If you think that is a mistake, write to us from the contact page.',
      line: 'Your account is suspended. Log in with your number to see why.',
    },
  },
  restored: {
    ar: {
      title: 'حسابك رجع',
      text: 'حسابك رجع يشتغل، وتقدر تسجّل دخولك.',
      footnote: 'الطلبات والعروض اللي اتقفلت وقت الإيقاف مش بترجع.',
      line: 'حسابك رجع يشتغل، وتقدر تدخل.',
    },
    en: {
      title: 'Your account is restored',
      text: 'Your account is open again, and you can log in.',
      footnote: 'Requests and offers that were closed by the suspension do not come back.',
      line: 'Your account is open again, and you can log in.',
    },
  },
  deleted: {
    ar: {
      title: 'حسابك اتحذف',
      text: 'حسابك وبياناتك الشخصية اتحذفوا.',
      footnote: 'دي آخر رسالة منّا. تقدر تسجّل من جديد بنفس البريد.',
      line: 'حسابك وبياناتك الشخصية اتحذفوا.',
    },
    en: {
      title: 'Your account is deleted',
      text: 'Your account and your personal details have been deleted.',
      footnote: 'This is our last message. You can register again with the same email.',
      line: 'Your account and your personal details have been deleted.',
    },
  },
  invited: {
    ar: {
      title: 'دعوة للإدارة',
      text: 'أصبح لك حساب في فريق الموقع. اطلب كودًا من «نسيت كلمة المرور» بهذا البريد، ثم اختر كلمة مرورك.',
      footnote: 'إن لم تكن تنتظر هذه الدعوة فتجاهلها.',
    },
    en: {
      title: 'You have joined the staff',
      text: 'You have a staff account. Ask for a code with this email on the "forgot password" page, then choose your password.',
      footnote: 'If you did not expect this, ignore it.',
    },
  },
} satisfies Record<string, Record<Lang, Letter>>;

export type LetterKind = keyof typeof accountLetters;

export function letterOf(kind: LetterKind, lang: Lang): Letter {
  return accountLetters[kind][lang];
}
