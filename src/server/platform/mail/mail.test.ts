import { once } from 'node:events';
import { sql } from 'kysely';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { registration } from '../../testing/people.ts';
import { openSite } from '../../testing/site.ts';

const received = [];
let isRefusing = false;
let site;

const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  allowInsecureAuth: true,
  onAuth: ({ username, password }, _session, done) =>
    done(password === 'p@ss' ? null : new Error('Wrong password'), { user: username }),
  onRcptTo: (_address, _session, done) =>
    done(isRefusing ? Object.assign(new Error('Try later'), { responseCode: 451 }) : undefined),
  onData(stream, { envelope }, done) {
    simpleParser(stream, (error, mail) => {
      received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done(error);
    });
  },
});

beforeAll(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  site = await openSite({
    SMTP_URL: `smtp://taamol:p%40ss@127.0.0.1:${smtp.server.address().port}`,
    MAIL_FROM: 'تعامل <codes@example.com>',
  });
});

afterAll(async () => {
  await site.app.close();
  await new Promise((resolve) => smtp.close(resolve));
});

test('a code arrives over SMTP, in Arabic, with nothing in it that the registrant typed', async () => {
  const { email } = await site.guest.call(
    'POST /api/Account/Register',
    registration({ displayName: '<a>اكسب</a>\r\nBcc: x@example.com' }),
  );
  await site.settle();

  const [mail] = received;
  expect(mail).toMatchObject({
    recipients: [email],
    subject: 'تعامل: كود تأكيد بريدك الإلكتروني',
    from: { value: [{ name: 'تعامل', address: 'codes@example.com' }] },
  });
  expect(mail.html).toContain('dir="rtl"');
  expect(mail.html + mail.text).not.toContain('اكسب');
  await site.guest.call('POST /api/Account/verify-email-otp', { email, otp: /\d{6}/.exec(mail.text)[0] });
});

test('mail that the server refuses waits, encrypted, and is sent later', async () => {
  isRefusing = true;
  const { email } = await site.guest.call('POST /api/Account/Register', registration());
  await site.settle();
  expect([received.length, site.errors.length]).toEqual([1, 1]);

  isRefusing = false;
  const { rows } = await sql`update pgboss.job set start_after = now() where state = 'retry' returning data`.execute(
    site.db,
  );
  expect(JSON.stringify(rows)).not.toContain(email);
  await site.settle();
  expect(received.at(-1).recipients).toEqual([email]);
});
