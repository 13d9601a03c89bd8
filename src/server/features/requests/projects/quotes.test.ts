import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { rooms } from '../../../testing/hiring/projects.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let customer;

beforeAll(async () => {
  customer = await site.customer();
});

const send = (worker, job, body) => worker.send(`POST ${job.path}/offers`, body);

describe('a project', () => {
  test('needs no price, keeps its rooms, and is announced without one', async () => {
    const worker = await site.painter();
    const job = await site.project(customer, { floorArea: '١٢٠ متر', rooms: [{ length: '٣٫٥', width: 4, height: 3 }] });
    const room = { kind: 'other', length: 3.5, width: 4, height: 3, doors: 0, windows: 0 };
    expect(await job.view(worker)).toMatchObject({
      isProject: true,
      price: 0,
      project: { floorArea: 120, rooms: [room], inspectionsLeft: 3 },
    });
    expect(await worker.notices(job.link)).toEqual(['projectMatches']);

    const plain = await customer.send('POST /api/requests', site.requestForm({ price: undefined }));
    expect(Object.keys(plain.errors)).toEqual(['price']);
  });

  test('keeps its rooms through an edit that leaves them out, and new rooms set its quotes aside', async () => {
    const job = await site.project(customer);
    await job.offer(await site.painter(), undefined, site.quoteOf());
    const form = site.requestForm({ serviceName: 'Painter', price: 9000 });
    expect(await customer.call(`PUT ${job.path}`, form)).toMatchObject({ project: { rooms }, offerCount: 1 });
    expect(await customer.call(`PATCH ${job.path}`, { price: null })).toMatchObject({ price: 0, offerCount: 1 });
    expect(await customer.call(`PATCH ${job.path}`, { rooms: rooms.slice(1) })).toMatchObject({
      project: { floorArea: 120, rooms: rooms.slice(1) },
      offerCount: 0,
    });

    const plain = await site.post(customer);
    const edit = await customer.send(`PUT ${plain.path}`, site.requestForm({ isProject: true, price: undefined }));
    expect(Object.keys(edit.errors)).toEqual(['price']);
  });

  test('is booked only by a quote: not by a yes to its budget, and not by staff', async () => {
    const [worker, admin] = [await site.painter(), await site.admin()];
    const job = await site.project(customer, { workerId: worker.id, paymentMethod: 'cash', price: 9000 });
    expect(await worker.notices(job.link)).toEqual(['projectDirect']);
    expect(await job.refusal(worker, 'confirm')).toBe('project.needsQuote');
    const assigned = await admin.send(`POST /api/admin/requests/${job.id}/assign`, { workerId: worker.id });
    expect(assigned.code).toBe('project.needsQuote');
  });

  test('reaches a worker whom its customer asks by name, once, and ten at most', async () => {
    const job = await site.project(customer);
    const far = await site.painter({ city: 'Luxor', area: 'الكرنك' });
    const invite = ({ id }) => customer.send(`POST ${job.path}/invitations`, { workerId: id });
    expect((await far.send(`GET ${job.path}`)).statusCode).toBe(404);
    await invite(far);
    expect((await invite(far)).data.invitedWorkerIds).toEqual([far.id]);
    expect(await far.notices(job.link)).toEqual(['projectDirect']);
    expect(await job.offer(far, undefined, site.quoteOf())).toMatchObject({ price: 12_000 });
    expect((await job.view(far)).invitedWorkerIds).toEqual([]);

    expect(Object.keys((await invite(await site.worker())).errors)).toEqual(['workerId']);
    for (let count = 1; count < 10; count += 1) await invite(await site.painter());
    expect((await invite(await site.painter())).code).toBe('project.tooManyInvitations');
  });
});

describe('a quote', () => {
  test('costs the sum of its lines, each rounded half up, less a deduction', async () => {
    const job = await site.project(customer);
    const items = [
      { title: 'معجون', quantity: 0.5, unit: 'م²', unitPrice: 100.01 },
      { title: 'دهان', quantity: '١٢٠٫٥', unit: 'م²', unitPrice: '33.33' },
      { title: 'خصم المعاينة', quantity: 1, unitPrice: -150 },
    ];
    const offer = await (await site.painter()).call(`POST ${job.path}/offers`, { items, exclusions: ['نقل العفش'] });
    expect(offer.items.map(({ total }) => total)).toEqual([50.01, 4016.27, -150]);
    expect(offer).toMatchObject({ price: 3916.28, exclusions: ['نقل العفش'], isInspection: false });
    expect((await customer.notices(job.link))[0]).toBe('quoteMade');
  });

  test('is refused, with the field and the cause, when its figures or dates are wrong', async () => {
    const [worker, job] = [await site.painter(), await site.project(customer)];
    const good = site.quoteOf([600, 400]);
    const withStage = (change) => ({ ...good, stages: [good.stages[0], { ...good.stages[1], ...change }] });
    const cases = [
      [withStage({ amount: 399.99 }), 'stages', /999\.99.*1,000/],
      [withStage({ to: site.dayIn(4) }), 'stages.1.to', /قبل أول يوم/],
      [withStage({ from: site.dayIn(-1) }), 'stages.1.from', /فات/],
      [withStage({ to: site.dayIn(400) }), 'stages.1.to', /سنة/],
      [{ ...good, price: 900 }, 'price', /1,000/],
      [{ items: [{ title: 'خصم', quantity: 1, unitPrice: -5 }] }, 'items', /مجموع البنود/],
      [{ items: [{ title: 'دهان', quantity: 10_000, unitPrice: 1_000_000 }] }, 'items', /مجموع البنود/],
      [{ items: [{ title: 'دهان', quantity: 1, unitPrice: 1.005 }] }, 'items.0.unitPrice', /عشريين/],
      [{ message: 'أقدر' }, 'price', /./],
      [{ ...good, isInspection: true, price: 1000 }, 'items', /المعاينة/],
    ];
    for (const [body, field, cause] of cases) {
      const { statusCode, errors } = await send(worker, job, body);
      expect([statusCode, errors]).toEqual([400, { [field]: expect.stringMatching(cause) }]);
    }
    expect(await job.offers()).toEqual([]);
  });

  test('may have lines on any request, and stages only on a project', async () => {
    const [worker, job] = [await site.painter(), await site.post(customer, { serviceName: 'Painter' })];
    const { items, stages } = site.quoteOf([700]);
    expect(Object.keys((await send(worker, job, { items, stages })).errors)).toEqual(['stages']);
    expect(Object.keys((await send(worker, job, { price: 300, isInspection: true })).errors)).toEqual(['message']);
    const { bill } = await job.accept(await job.offer(worker, undefined, { items }));
    expect(bill).toMatchObject({ labour: 700, items: [{ title: 'دهان الشقة', total: 700 }] });
  });

  test('is accepted whole, as it was last seen, and sending it twice changes nothing', async () => {
    const [worker, job] = [await site.painter(), await site.project(customer)];
    const first = await job.offer(worker, undefined, site.quoteOf());
    expect((await job.offer(worker, undefined, site.quoteOf())).version).toBe(first.version);
    const accept = (more) => customer.send(`POST /api/offers/${first.id}/accept`, { paymentMethod: 'cash', ...more });
    for (const price of [11_000, 13_000]) expect((await accept({ price })).errors.price).toContain('12,000');

    await job.offer(worker, undefined, site.quoteOf([6000, 6000]));
    expect((await accept({ price: 12_000, offerVersion: first.version })).code).toBe('offer.changed');
    const { data } = await accept({ price: 12_000 });
    expect(data).toMatchObject({ status: 'waitingForExecution', price: 12_000, priceConfirmed: true });
    expect(data.stages).toMatchObject([1, 2].map((n) => ({ title: `مرحلة ${n}`, amount: 6000, status: 'pending' })));
  });

  test("starts the worker's next one in that trade, and nobody else's", async () => {
    const [worker, other, job] = [await site.painter(), await site.painter(), await site.project(customer)];
    const last = (by, serviceId) => by.call(`GET /api/Account/last-quote?serviceId=${serviceId}`);
    const { serviceId } = await job.view();
    await job.offer(worker, undefined, { ...site.quoteOf([900]), warrantyDays: 365 });
    await (await site.project(customer)).offer(worker, 150, { isInspection: true });
    expect(await last(worker, serviceId)).toMatchObject({ items: [{ unitPrice: 900 }], warrantyDays: 365 });
    expect([await last(other, serviceId), await last(worker, serviceId + 1)]).toEqual([null, null]);
  });
});

test('a project stays open past its wished-for start, for four weeks, and can then be posted again', async () => {
  const [worker, late, job] = [await site.painter(), await site.painter(), await site.project(customer)];
  const stale = await job.offer(worker, undefined, site.quoteOf());
  await site.pass(10 * DAY);
  expect(await job.view()).toMatchObject({ status: 'pending', needsNewDate: false });
  const feed = await late.call('GET /api/requests?tab=offers&pageSize=100');
  expect(feed.items.map(({ id }) => id)).toContain(job.id);

  expect((await job.offers())[0].needsNewTime).toBe(true);
  const accept = { price: stale.price, paymentMethod: 'cash' };
  expect((await customer.send(`POST /api/offers/${stale.id}/accept`, accept)).code).toBe('quote.daysGone');
  expect(Object.keys((await send(late, job, { message: 'مقطوعية', price: 9000 })).errors)).toEqual(['serviceDate']);

  await site.pass(17 * DAY);
  await job.offer(worker, undefined, site.quoteOf());
  await site.pass(6 * DAY);
  expect((await job.view()).status).toBe('pending');
  await site.pass(2 * DAY);
  expect((await job.view()).status).toBe('expired');
  expect((await customer.notices(job.link))[0]).toBe('projectExpired');
  expect(await job.move(customer, 'repost')).toMatchObject({ price: 0, project: { floorArea: 120, rooms } });
});
