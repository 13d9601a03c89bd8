import type { ContactAnswer } from '../../../contract/api/contact/contact.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { composeMail } from '../../platform/mail/compose.ts';
import { sendMail } from '../../platform/mail/send-mail.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { readSiteName } from '../settings/queries.ts';

const texts = {
  ar: { title: 'ردّنا على رسالتك', footnote: 'لو عندك سؤال تاني، اكتب لنا من صفحة «اتصل بنا».' },
  en: { title: 'Our answer to your message', footnote: 'If you have more to ask, write to us from the contact page.' },
};

export async function closeMessage(
  tx: Tx,
  admin: Actor,
  id: number,
  { answer, isMailed = false }: ContactAnswer,
): Promise<void> {
  const { email, lang, closedAt } = await tx.db
    .selectFrom('contactMessages')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (closedAt) throw new Refusal('report.closed');

  if (isMailed) {
    if (!answer) throw badField('answer', 'required');
    if (!email) throw badField('isMailed', 'invalid');
    const { title, footnote } = texts[lang];
    const subject = `${await readSiteName(tx, lang)}: ${title}`;
    await sendMail(tx, composeMail({ to: email, lang, subject, text: answer, footnote }));
  }
  await tx.db.updateTable('contactMessages').set({ answer, isMailed, closedAt: tx.now }).where('id', '=', id).execute();
  await audit(tx, admin.id, 'contact.close', String(id), { isMailed });
}
