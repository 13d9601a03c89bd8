import { afterAll, expect, test, vi } from 'vitest';
import { siteForFile } from '../../testing/site.ts';
import type { Mailer } from '../mail/mailer.ts';
import { deliverMail } from '../mail/send-mail.ts';

// This stops the queue's poll, so only the task's own timer can run it.
vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
afterAll(() => vi.useRealTimers());

const mailer = vi.fn<Mailer>();
const site = siteForFile({}, { mailer });

test('a task that is due soon runs on time, and does not wait for the poll', async () => {
  await site.context().transaction((tx) => {
    return tx.enqueue(deliverMail, { sealed: tx.keys.sealText(JSON.stringify({ to: 'soon@example.com' })) }, 1000);
  });
  await new Promise((resolve) => mailer.mockImplementation(async (mail) => resolve(mail)));
  expect(mailer.mock.calls).toEqual([[{ to: 'soon@example.com' }]]);
});
