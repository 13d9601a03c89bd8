import type { Actor, Context } from '../../platform/context.ts';
import { composeMail } from '../../platform/mail/compose.ts';
import { consoleMailer } from '../../platform/mail/mailer.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { readSiteName } from './queries.ts';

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
  const { db, lang, mailer } = context;
  if (mailer === consoleMailer) throw new Refusal('mail.notSet');
  const { email } = await db.selectFrom('users').select('email').where('id', '=', admin.id).executeTakeFirstOrThrow();
  const { title, ...words } = texts[lang];
  const subject = `${await readSiteName(context)}: ${title}`;

  await mailer(composeMail({ ...words, to: email, lang, subject })).catch((error: Error) => {
    throw new Refusal('mail.failed', { values: { reason: error.message } });
  });
  await context.transaction(async (tx) => {
    await tx.db.updateTable('settings').set({ isMailTested: true }).execute();
    await audit(tx, admin.id, 'settings.testMail', 'settings');
  });
  return email;
}
