import type { Lang } from '../../../../contract/rules/lang.ts';
import { composeMail } from '../../../platform/mail/compose.ts';
import type { Mail } from '../../../platform/mail/mailer.ts';

export type MailedPurpose = 'verifyEmail' | 'resetPassword';

const texts = {
  ar: {
    verifyEmail: 'كود تأكيد بريدك الإلكتروني',
    resetPassword: 'كود تغيير كلمة المرور',
    advice: 'الكود صالح لمدة 10 دقايق. ما تدّيهوش لأي حد. لو مش إنت اللي طلبته، تجاهل الرسالة دي.',
  },
  en: {
    verifyEmail: 'Your code to verify your email',
    resetPassword: 'Your code to change your password',
    advice: 'The code works for 10 minutes. Give it to nobody. If you did not ask for it, ignore this message.',
  },
};

/** The mail contains nothing from the registration form, since anyone can register with anyone's address. */
export function codeMail(to: string, lang: Lang, purpose: MailedPurpose, code: string, siteName: string): Mail {
  const { [purpose]: title, advice } = texts[lang];
  return composeMail({ to, lang, subject: `${siteName}: ${title}`, text: title, code, footnote: advice });
}
