import { DAY } from '../../../contract/rules/cairo-time.ts';
import type { Context, Tx } from '../../platform/context.ts';
import { composeMail } from '../../platform/mail/compose.ts';
import type { Mail } from '../../platform/mail/mailer.ts';
import { mailChannel } from '../../platform/mail/send-mail.ts';
import { deliverMessage } from '../../platform/messages/deliver.ts';
import { recordMessages } from '../../platform/messages/record.ts';
import type { OutgoingMessage } from '../../platform/messages/tables.ts';
import { defineTask, type Task } from '../../platform/queue/task.ts';
import { readSiteName } from '../settings/queries.ts';
import { describeNotice, headlineOf } from './describe-notice.ts';
import { goesBy, isCompulsory } from './notice-kinds.ts';
import { readWithReaders } from './queries.ts';
import { unsubscribeLinks } from './unsubscribe.ts';

export const NOTICE_PURPOSE = 'notice';

const texts = {
  ar: {
    open: 'افتح',
    footnote: 'تقدر توقف الرسايل دي من صفحة الإشعارات.',
    stop: 'وقّف الرسايل دي',
    always: 'تصلك هذه الرسالة دائمًا، لأنها تخص أمان الموقع.',
  },
  en: {
    open: 'Open',
    footnote: 'You can switch these emails off on the notifications page.',
    stop: 'Stop these emails',
    always: "You always get this email, since it concerns the site's safety.",
  },
};

async function readMailable(scope: Context | Tx, noticeIds: number[]) {
  const notices = await readWithReaders(scope, noticeIds);
  return notices.filter(
    ({ kind, isRead, wantsEmail }) => goesBy(kind, 'mail') && (isCompulsory(kind) || (!isRead && wantsEmail !== false)),
  );
}

/** Records a mail for each notice whose reader has an email and wants one, and returns the records' ids. */
export async function recordNoticeMails(tx: Tx, noticeIds: number[]): Promise<number[]> {
  const mails = (await readMailable(tx, noticeIds)).flatMap(({ id, userId, email }) =>
    email ? { purpose: NOTICE_PURPOSE, about: String(id), recipient: email, userId, life: DAY } : [],
  );
  return recordMessages(tx, 'mail', mails);
}

export function queueNoticeMails(tx: Tx, messageIds: number[]): Promise<void> {
  return tx.enqueueEach(
    mailNotice,
    messageIds.map((messageId) => ({ messageId })),
  );
}

/** Gives undefined if the notice has been read or erased since, or mail has been switched off. */
export async function writeNoticeMail(context: Context, message: OutgoingMessage): Promise<Mail | undefined> {
  const [notice] = await readMailable(context, [Number(message.about)]);
  if (!notice) return undefined;

  const { userId, kind, details, link, lang } = notice;
  const { open, footnote, stop, always } = texts[lang];
  const unsubscribe = isCompulsory(kind) ? undefined : unsubscribeLinks(context, userId);
  const mail = composeMail({
    to: message.recipient,
    lang,
    subject: `${await readSiteName(context, lang)}: ${headlineOf(kind, details, lang)}`,
    text: describeNotice(kind, details, lang),
    button: context.publicUrl ? { label: open, url: context.publicUrl + link } : undefined,
    footnote: isCompulsory(kind) ? always : footnote,
    footLink: unsubscribe && { label: stop, url: unsubscribe.page },
  });
  return { ...mail, unsubscribeUrl: unsubscribe?.oneClick };
}

/** `id` is a notice's, as versions before the schema `0012-messages` queued it. */
type Data = { messageId: number } | { id: number };

/** Separate from `deliverMail`, so that a login code never waits behind a new request's mail to a thousand workers. */
export const mailNotice: Task<Data> = defineTask<Data>({
  name: 'mail-notice',
  run: (context, data) =>
    'messageId' in data
      ? deliverMessage(context, mailChannel, data.messageId)
      : context.transaction(async (tx) => queueNoticeMails(tx, await recordNoticeMails(tx, [data.id]))),
});
