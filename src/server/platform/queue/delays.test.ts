import { afterAll, expect, test, vi } from 'vitest';
import { siteForFile } from '../../testing/site.ts';
import type { Mailer } from '../mail/mailer.ts';
import { deliverMail } from '../mail/send-mail.ts';

// So the queue's poll never comes round.
vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
afterAll(() => vi.useRealTimers());

const mailer = vi.fn<Mailer>();
const site = siteForFile({}, { mailer });

test('a job that is soon due runs then, and does not wait for the poll', async () => {
  await site.context().transaction((tx) => {
    return tx.enqueue(deliverMail, { sealed: tx.keys.sealText(JSON.stringify({ to: 'soon@example.com' })) }, 1000);
  });
  await new Promise((resolve) => mailer.mockImplementation(async (mail) => resolve(mail)));
  expect(mailer.mock.calls).toEqual([[{ to: 'soon@example.com' }]]);
});
