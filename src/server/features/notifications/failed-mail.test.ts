// A failure reaches whoever is waiting for the mail, or sent it.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { consoleMailer } from '../../platform/mail/mailer.ts';
import { siteWithMailServer } from '../../testing/mail-server.ts';
import { newEmail, PASSWORD, registration } from '../../testing/people.ts';

const site = siteWithMailServer({ PUBLIC_URL: 'https://example.com' });

const NO_SUCH_USER = '550 No such user';

function unsetMailServer() {
  const { runtime } = site.app;
  const { mailer } = runtime;
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  runtime.mailer = consoleMailer;
  onTestFinished(() => {
    runtime.mailer = mailer;
    printed.mockRestore();
  });
}

describe("an admin's answer to a contact message", () => {
  async function answer() {
    const [admin, email] = [await site.admin(), newEmail()];
    await site.guest.call('POST /api/contact', { name: 'هبة', email, message: 'عندكم <b>حدّاد</b>؟\nفي أسيوط' });
    const openIds = async () => (await admin.call('GET /api/admin/contact-messages')).items.map(({ id }) => id);
    const id = (await openIds()).at(-1);
    const path = `/api/admin/contact-messages/${id}`;
    const send = () => admin.call(`POST ${path}/close`, { answer: 'قريبًا', isMailed: true });
    await send();
    return {
      admin,
      email,
      path,
      send,
      read: async () => (await site.settle(), admin.call(`GET ${path}`)),
      isOpen: async () => (await openIds()).includes(id),
      notices: () => admin.notices(`/admin/messages/${id}`),
    };
  }

  test("quotes the question, and a reply goes to the site's contact email, or else to the admin", async () => {
    const { admin, email } = await answer();
    const [mail] = await site.receivedBy(email);
    expect(mail.text).toContain('> عندكم <b>حدّاد</b>؟\n> في أسيوط');
    expect(mail.html).toContain('عندكم &#60;b&#62;حدّاد');
    expect(mail.replyTo.text).toBe(admin.email);

    await admin.call('PUT /api/admin/settings', { contactEmail: 'care@example.com' });
    expect((await site.receivedBy((await answer()).email))[0].replyTo.text).toBe('care@example.com');
  });

  test('is queued while the mail server is busy, and then sent', async () => {
    site.smtp.replies.recipient = '451 Try later';
    const { read, isOpen } = await answer();
    expect([(await read()).delivery.state, await isOpen()]).toEqual(['queued', false]);
    site.smtp.replies = {};
    await site.retry();
    expect((await read()).delivery).toMatchObject({ state: 'sent', cause: null });
  });

  test('that is refused returns to the queue with a notice, and can be sent again', async () => {
    site.smtp.replies.recipient = NO_SUCH_USER;
    const { email, read, isOpen, notices, send } = await answer();
    expect(await read()).toMatchObject({
      answer: 'قريبًا',
      isMailed: false,
      delivery: { state: 'failed', cause: 'recipientRefused', detail: expect.stringContaining(NO_SUCH_USER) },
    });
    expect([await isOpen(), (await notices())[0]]).toEqual([true, 'contactAnswerUnsent']);

    site.smtp.replies = {};
    await send();
    expect([(await read()).delivery.state, await isOpen()]).toEqual(['sent', false]);
    expect(await site.receivedBy(email)).toHaveLength(1);
  });

  test('fails when no mail server is set, and is not kept as a note', async () => {
    unsetMailServer();
    const { admin, path, read, isOpen } = await answer();
    expect([(await read()).delivery, await isOpen()]).toMatchObject([{ state: 'failed', cause: 'notSet' }, true]);
    await admin.call(`POST ${path}/close`, {});
    expect(await read()).toMatchObject({ answer: null, isMailed: false });
  });
});

describe("the mail of an admin's action", () => {
  test.each([
    ['invited', 'invitationUnsent', 'https://example.com/forgot-password'],
    ['suspended', 'accountMailUnsent', 'شكاوى متكررة'],
  ])('(%s) is reported to that admin when it fails, and can be sent again once', async (purpose, notice, words) => {
    const admin = await site.admin();
    site.smtp.replies.recipient = NO_SUCH_USER;
    const { id, email } = await (purpose === 'invited'
      ? admin.call('POST /api/admin/admins', { name: 'ليلى', email: newEmail() })
      : site.suspend(await site.customer()));
    const path = `/api/admin/people/${id}/mail`;
    const notices = await admin.notices(`/admin/${purpose === 'invited' ? 'staff' : 'people'}/${id}`);
    expect(notices.filter((kind) => kind !== 'staffAdded')).toEqual([notice]);
    expect(await admin.call(`GET ${path}`)).toMatchObject({ purpose, state: 'failed' });

    site.smtp.replies = {};
    await admin.call(`POST ${path}`);
    expect((await admin.send(`POST ${path}`)).code).toBe('mail.notFailed');
    expect(await site.receivedBy(email)).toMatchObject([{ text: expect.stringContaining(words) }]);
    expect(await admin.call(`GET ${path}`)).toMatchObject({ purpose, state: 'sent' });
  });

  test('that is waiting for another try is replaced by newer word of the account, with no notice', async () => {
    const [admin, customer] = [await site.admin(), await site.customer()];
    site.smtp.replies.recipient = '451 Try later';
    await site.suspend(customer);
    await site.settle();
    site.smtp.replies = {};
    await admin.call(`POST /api/admin/people/${customer.id}/restore`);
    await site.settle();
    await site.retry();
    expect((await site.receivedBy(customer.email)).map(({ subject }) => subject)).toEqual(['تعامل: حسابك رجع']);
    expect(await admin.notices(`/admin/people/${customer.id}`)).toEqual([]);
  });
});

describe("a code's status", () => {
  async function statusOf(device, email, purpose) {
    await site.settle();
    return device.call('POST /api/Account/code-status', { email, purpose });
  }
  async function askForReset(device, email) {
    await device.call('POST /api/Account/forgetPassword', { email });
    return statusOf(device, email, 'resetPassword');
  }
  const strangerAsks = async () => [
    await askForReset(site.client(), (await site.customer()).email),
    await askForReset(site.client(), newEmail()),
  ];

  test('is told to whoever made the registration, and to nobody else', async () => {
    const device = site.client();
    site.smtp.replies.recipient = NO_SUCH_USER;
    const { email } = await device.call('POST /api/Account/Register', registration());
    expect(await statusOf(device, email)).toEqual({ state: 'failed', cause: 'recipientRefused' });
    expect(await statusOf(site.client(), email)).toEqual({ state: null, cause: null });

    site.smtp.replies = {};
    await device.call('POST /api/Account/resend-otp', { email });
    expect(await statusOf(device, email)).toEqual({ state: 'sent', cause: null });
  });

  test('for a reset is told to a known device, and a stranger cannot tell an account from none', async () => {
    const [device, { email }] = [site.client(), await site.customer()];
    await device.call('POST /api/Account/login', { email, password: PASSWORD });
    site.smtp.replies.recipient = NO_SUCH_USER;
    expect(await askForReset(device, email)).toEqual({ state: 'failed', cause: 'recipientRefused' });
    expect(await strangerAsks()).toEqual(Array(2).fill({ state: null, cause: null }));
  });

  test('tells a stranger that the mail server is failing, whatever the email, from one check', async () => {
    await site.pass(MINUTE);
    site.smtp.replies.login = '535 Account closed';
    expect(await strangerAsks()).toEqual(Array(2).fill({ state: null, cause: 'refused' }));
    const logins = site.smtp.logins.length;
    await statusOf(site.client(), newEmail());
    expect(site.smtp.logins).toHaveLength(logins);
  });

  test('is "failed" for every email when no mail server is set', async () => {
    unsetMailServer();
    expect(await strangerAsks()).toEqual(Array(2).fill({ state: 'failed', cause: 'notSet' }));
  });
});

test("the admins hear once a day that the mail server refuses the site's own mail, but not of a bad address", async () => {
  const admin = await site.admin();
  async function alertsAfter(replies) {
    const before = (await admin.notices('/admin/settings')).length;
    site.smtp.replies = replies;
    await site.guest.call('POST /api/Account/Register', registration());
    return (await admin.notices('/admin/settings')).length - before;
  }
  const overQuota = { sender: '550 Daily quota exceeded' };
  await site.pass(DAY);
  expect(await alertsAfter({ recipient: NO_SUCH_USER })).toBe(0);
  expect([await alertsAfter(overQuota), await alertsAfter(overQuota)]).toEqual([1, 0]);
  await site.pass(DAY);
  expect(await alertsAfter(overQuota)).toBe(1);
});

test('the launch checklist stops saying that mail works once no mail server is set', async () => {
  const works = async () => (await site.asAdmin('GET /api/admin/checklist')).steps.mail;
  await site.asAdmin('POST /api/admin/settings/test-mail');
  expect(await works()).toBe(true);
  await site.settle();
  unsetMailServer();
  expect(await works()).toBe(false);
});
