import { composeMail } from '../../platform/mail/compose.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { readSiteName } from '../settings/queries.ts';
import { describeNotice, headlineOf } from './describe-notice.ts';
import { readWithReaders } from './queries.ts';

const texts = {
  ar: { open: 'افتح', footnote: 'تقدر توقف الرسايل دي من صفحة الإشعارات.' },
  en: { open: 'Open', footnote: 'You can switch these emails off on the notifications page.' },
};

/** Separate from `deliverMail`, so that a login code never waits behind a new request's mail to a thousand workers. */
export const mailNotice = defineTask<{ id: number }>({
  name: 'mail-notice',
  async run(context, { id }) {
    const [notice] = await readWithReaders(context, [id]);
    if (!notice || notice.isRead || notice.wantsEmail === false) return;

    const { email, kind, details, link, lang } = notice;
    const text = describeNotice(kind, details, lang);
    const subject = `${await readSiteName(context, lang)}: ${headlineOf(kind, details, lang)}`;
    const button = context.publicUrl ? { label: texts[lang].open, url: context.publicUrl + link } : undefined;
    await context.mailer(composeMail({ to: email, lang, subject, text, button, footnote: texts[lang].footnote }));
  },
});
