import { expect, test, vi } from 'vitest';
import { sendMail } from '../mail/send-mail.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

test('of many transactions at once, exactly those that commit keep their rows and run their jobs', async () => {
  const outcomes = Array.from({ length: 40 }, (_, index) =>
    site.context().transaction(async (tx) => {
      await tx.db
        .insertInto('counters')
        .values({ key: `test ${index}`, count: index, resetsAt: tx.now })
        .execute();
      await sendMail(tx, { to: 'a@example.com', subject: String(index), text: '', html: '' });
      if (index % 2 === 1) throw new Error('Rolled back');
    }),
  );
  await Promise.allSettled(outcomes);

  const even = Array.from({ length: 20 }, (_, index) => index * 2);
  const rows = await site.db.selectFrom('counters').select('count').orderBy('count').execute();
  expect(rows.map(({ count }) => count)).toEqual(even);
  expect((await site.mailsTo('a@example.com')).map(({ subject }) => Number(subject)).toSorted((a, b) => a - b)).toEqual(
    even,
  );
});

test('a job with no queue fails its transaction', async () => {
  await expect(
    site.context().transaction((tx) => tx.enqueue({ name: 'unknown', run: async () => {} }, {})),
  ).rejects.toThrow('has no queue');
});

test('the clock runs the timed jobs by itself', async () => {
  const job = await site.post(await site.customer());
  site.setClock('2027-02-01');
  site.app.runtime.jobs.startClock();
  await vi.waitFor(async () => expect((await job.view()).status).toBe('expired'), { timeout: 60_000 });
});
