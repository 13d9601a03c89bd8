import { expect, test } from 'vitest';
import { ratedJob } from '../../testing/hiring/ratings.ts';
import { raceOn, statusesOf } from '../../testing/race.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

test('of two answers from two devices, one is posted and the customer is told once', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const { id, job } = await ratedJob(site, customer, worker);
  const answers = await race(
    'reviews',
    ['الأول', 'التاني'].map((answer) => () => worker.send(`POST /api/ratings/${id}/answer`, { answer })),
  );

  expect(statusesOf(answers)).toEqual([200, 409]);
  expect((await job.view()).rating.answer).toBe(answers.find(({ success }) => success).data.answer);
  expect((await customer.notices()).filter((kind) => kind === 'ratingAnswered')).toHaveLength(1);
});
