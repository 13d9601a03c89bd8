import type { Actor, Context } from '../../platform/context.ts';
import { composeMail } from '../../platform/mail/compose.ts';
import { consoleMailer } from '../../platform/mail/mailer.ts';
import { Refusal } from '../../platform/refusal.ts';
import { readProfile } from '../accounts/queries.ts';
import { readSiteName } from '../settings/queries.ts';
import { markMailTested } from '../settings/update-settings.ts';

const texts = {
  ar: {
    title: 'رسالة تجريبية',
    text: 'البريد يعمل. بهذه الطريقة ستصل أكواد التسجيل والإشعارات إلى المستخدمين.',
    footnote: 'إن وجدتها في البريد غير المرغوب فيه، فراجع سجلات SPF وDKIM لنطاقك.',
  },
  en: {
    title: 'A test message',
    text: 'Mail works. Codes and notifications will reach your users in this way.',
    footnote: "If you found it among the spam, check your domain's SPF and DKIM records.",
  },
};

/** Mails the admin directly, not through the queue, so that a mail server's error can be shown. Returns the address. */
export async function sendTestMail(context: Context, admin: Actor): Promise<string> {
  const { lang, mailer } = context;
  if (mailer === consoleMailer) throw new Refusal('mail.notSet');
  const { email } = await readProfile(context, admin.id);
  const { title, ...words } = texts[lang];
  const subject = `${await readSiteName(context)}: ${title}`;

  await mailer(composeMail({ ...words, to: email, lang, subject })).catch((error: Error) => {
    throw new Refusal('mail.failed', { values: { reason: error.message } });
  });
  await context.transaction((tx) => markMailTested(tx, admin));
  return email;
}
