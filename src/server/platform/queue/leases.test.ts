import { once } from 'node:events';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { siteForFile } from '../../testing/site.ts';
import type { Mailer } from '../mail/mailer.ts';
import { deliverMail } from '../mail/send-mail.ts';

const mailer = vi.fn<Mailer>();
const site = siteForFile({}, { mailer });

const mailFor = (tx, to) => ({ sealed: tx.keys.sealText(JSON.stringify({ to })) });
const change = (to) => sql`update pgboss.job set ${to} where state <> 'completed'`.execute(site.db);
const halfAMinuteAgo = sql`started_on = now() - interval '30 seconds'`;

test('a task that a crash has cut off runs again', async () => {
  await site.context().transaction((tx) => tx.enqueue(deliverMail, mailFor(tx, 'cut@example.com'), 60_000));
  await change(sql`state = 'active', ${halfAMinuteAgo}`);

  await site.app.runtime.queue.renewLeases();
  await change(sql`start_after = now()`);
  await site.app.runtime.queue.settle();
  expect(mailer.mock.calls).toEqual([[{ to: 'cut@example.com' }]]);
});

test('a task that is only slow is left to finish', async () => {
  const finish = new AbortController();
  mailer.mockClear().mockReturnValue(once(finish.signal, 'abort'));
  await site.context().transaction((tx) => tx.enqueue(deliverMail, mailFor(tx, 'slow@example.com')));
  await vi.waitFor(() => expect(mailer).toHaveBeenCalled(), { timeout: 30_000 });
  await change(halfAMinuteAgo);

  await site.app.runtime.queue.renewLeases();
  finish.abort();
  await site.settle();
  expect((await sql`select distinct state from pgboss.job`.execute(site.db)).rows).toEqual([{ state: 'completed' }]);
});
