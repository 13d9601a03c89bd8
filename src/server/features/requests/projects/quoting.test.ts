// What a worker's screens need in order to answer a project.
import { expect, test } from 'vitest';
import { editableQuote } from '../../../../contract/rules/editable.ts';
import { layOut } from '../../../../contract/rules/projects/stage-days.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const everyDay = [0, 1, 2, 3, 4, 5, 6];

test("a worker's project days name the firm work, and stages laid out on them are taken", async () => {
  const [customer, worker] = [await site.customer(), await site.painter()];
  const days = () => worker.call('GET /api/Account/project-days');
  expect(await days()).toEqual({ weekdays: [0, 1, 2, 3, 4, 6], daysOff: [], takenDays: [] });

  const week = everyDay.map((day) => ({ day, from: '09:00', to: '17:00' }));
  await worker.call('PUT /api/Account/hours', { week, daysOff: [site.dayIn(6)] });
  await site.bookProject(customer, worker, { amounts: [1000], startsIn: 3 });
  expect(await days()).toEqual({
    weekdays: everyDay,
    daysOff: [site.dayIn(6)],
    takenDays: [site.dayIn(3), site.dayIn(4)],
  });

  const [span] = layOut(site.dayIn(2), [2], await days());
  const terms = { ...site.quoteOf([500]), stages: [{ title: 'دهان', amount: 500, ...span }] };
  const offer = await (await site.project(customer)).offer(worker, undefined, terms);
  expect(offer).toMatchObject({ needsNewTime: false, stages: [{ from: site.dayIn(5), to: site.dayIn(7) }] });
});

test("a project tells a worker of that worker's inspection alone, even after a quote", async () => {
  const [customer, worker, other] = [await site.customer(), await site.painter(), await site.painter()];
  const job = await site.project(customer);
  const own = async (viewer) => (await viewer.call(`GET /api/requests/${job.id}`)).project.ownInspection;
  const { inspections } = await job.accept(await job.offer(worker, 120, { isInspection: true }));
  await job.offer(worker, undefined, site.quoteOf());

  const [{ requestId, startsAt }] = inspections;
  expect(await own(worker)).toEqual({ requestId, status: 'waitingForExecution', startsAt });
  expect([await own(other), await own(customer)]).toEqual([null, null]);
  await customer.call(`POST /api/requests/${requestId}/cancel`, { reason: 'ظروفي اتغيّرت' });
  expect(await own(worker)).toBeNull();
});

test('a quote is not sent over lines, stages or exclusions that its sender has not seen', async () => {
  const worker = await site.painter();
  const job = await site.project(await site.customer());
  const send = (terms) => worker.send(`POST /api/requests/${job.id}/offers`, terms);
  const first = await job.offer(worker, undefined, site.quoteOf([600, 400]));
  const second = await job.offer(worker, undefined, { ...site.quoteOf([500, 500]), exclusions: ['السقالات'] });

  const refused = await send({ ...site.quoteOf([700, 300]), seen: editableQuote(first) });
  expect([refused.code, refused.data]).toEqual(['edit.conflict', { stages: second.stages, exclusions: ['السقالات'] }]);
  expect((await send({ ...site.quoteOf([700, 300]), seen: editableQuote(second) })).success).toBe(true);
});
