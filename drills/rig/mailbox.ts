import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished } from 'vitest';
import { until } from './time.ts';

/** A mail server on loopback, which keeps what it is sent. */
export async function openMailbox() {
  const mails = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      simpleParser(stream, { skipTextToHtml: true }, (error, mail) => {
        if (mail) mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
        done(error);
      });
    },
  });
  // A killed process drops its connection in the middle of a mail.
  smtp.on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));

  const mailsTo = (email) => mails.filter(({ recipients }) => recipients.includes(email));
  const read = new Set();

  return {
    url: `smtp://127.0.0.1:${smtp.server.address().port}`,
    mails,
    mailsTo,
    /** Waits for a code that has not been read before. */
    async codeFor(email) {
      const find = () => mailsTo(email).findLast((mail) => !read.has(mail) && /: \d{6}\n/.test(mail.text));
      await until(() => expect(find(), `a code for ${email}`).toBeDefined());
      const mail = find();
      read.add(mail);
      return /: (\d{6})\n/.exec(mail.text)[1];
    },
  };
}
