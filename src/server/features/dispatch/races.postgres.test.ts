import { expect, test } from 'vitest';
import { dispatching } from '../../testing/hiring/dispatch.ts';
import { raceOn } from '../../testing/race.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

const codesOf = (answers) => answers.map(({ code }) => code);

/** Two clerks send one action at once, each with a body of their own. */
async function twoClerks(request, action, bodies) {
  const clerks = [await site.staff('support'), await site.staff('support')];
  const { path } = dispatching(clerks[0], request);
  const calls = clerks.map((clerk, index) => () => clerk.send(`POST ${path}/${action}`, bodies[index]));
  return codesOf(await race('audit_log', calls));
}

test.each([
  [false, 'dispatch.assigned'],
  [true, 'dispatch.booked'],
])('two clerks assign one request, with a yes by phone: %s', async (workerAgreed, code) => {
  const workers = [await site.worker(), await site.worker()];
  const request = await site.post(await site.customer());
  const bodies = workers.map(({ id }) => ({ workerId: id, workerAgreed }));
  expect(await twoClerks(request, 'assign', bodies)).toEqual([undefined, code]);
  expect((await workers[1].notices(request.link)).filter((kind) => kind.startsWith('assign'))).toEqual([]);
});

test.each(['reassign', 'move'])('two clerks %s one job', async (action) => {
  const workers = [await site.worker(), await site.worker()];
  const request = await site.book(await site.customer(), await site.worker());
  const { version } = await dispatching(await site.admin(), request).read();
  const bodies = workers.map(({ id }, index) => ({
    workerId: id,
    startsAt: site.timeIn(4 + index, '10:00'),
    workerAgreed: true,
    version,
  }));
  expect(await twoClerks(request, action, bodies)).toEqual([undefined, 'dispatch.otherClerk']);
  expect((await request.view()).startsAt).toBe(site.timeIn(4, '10:00'));
});

test('a worker says yes to two assignments for one time, and gets one', async () => {
  const [worker, customer, clerk] = [await site.worker(), await site.customer(), await site.admin()];
  const requests = [await site.post(customer), await site.post(customer)];
  for (const request of requests) await dispatching(clerk, request).assign(worker);
  const answers = await race(
    'jobs',
    requests.map(
      ({ path }) =>
        () =>
          worker.send(`POST ${path}/confirm`),
    ),
  );
  expect(codesOf(answers)).toEqual([undefined, 'assignment.workerBusy']);
});

test("a worker's yes beats a clerk who is withdrawing it", async () => {
  const [worker, clerk] = [await site.worker(), await site.admin()];
  const request = await site.post(await site.customer());
  const desk = dispatching(clerk, request);
  await desk.assign(worker);
  const answers = await race('jobs', [
    () => worker.send(`POST ${request.path}/confirm`),
    () => clerk.send(`POST ${desk.path}/withdraw-assignment`, {}),
  ]);
  expect(codesOf(answers)).toEqual([undefined, 'dispatch.notAssigned']);
});
