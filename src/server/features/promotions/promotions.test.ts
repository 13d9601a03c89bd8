import { expect, test } from 'vitest';
import { addDays, cairoDay, DAY } from '../../../contract/rules/cairo-time.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const promote = (worker, more = {}) => worker.send('POST /api/promotions', form(site.promotionForm(more)));
const shown = async (query) => (await site.guest.call(`GET /api/promotions?${query}`)).items.map(({ title }) => title);
const ownStatuses = async (worker) =>
  (await worker.call('GET /api/Account/promotions')).items.map(({ status }) => status);

test('a promotion shows by worker, trade and place, to the end of its last day in Cairo', async () => {
  const worker = await site.worker({ city: 'Suez' });
  const today = cairoDay(site.now());
  const { data } = await promote(worker, { title: ' عرض الشتا ', price: '١٥٠٫٥ جنيه', endDate: today });
  expect(await site.guest.call(`GET /api/promotions/${data.id}`)).toMatchObject({
    price: 150.5,
    worker: { id: worker.id },
  });
  expect(
    await Promise.all(
      [`workerId=${worker.id}`, 'city=Suez&serviceId=1', 'city=Suez&serviceId=2', 'city=Qena'].map(shown),
    ),
  ).toEqual([['عرض الشتا'], ['عرض الشتا'], [], []]);

  site.setClock(`${today}T21:59:00Z`);
  expect(await shown('city=Suez')).toHaveLength(1);
  site.setClock(`${today}T22:00:00Z`);
  expect([await shown('city=Suez'), await ownStatuses(worker)]).toEqual([[], ['ended']]);
  await worker.call(`PUT /api/promotions/${data.id}`, site.promotionForm());
  expect(await ownStatuses(worker)).toEqual(['running']);

  await worker.call('PUT /api/Account/work', { experience: 3, serviceIds: [2], cities: ['Suez'] });
  expect([await shown('city=Suez'), await ownStatuses(worker)]).toEqual([[], ['tradeDropped']]);
});

test("a promotion needs a valid end date and one of the worker's trades, five run at most, and a resend makes no copy", async () => {
  const worker = await site.worker();
  for (const days of [-1, 366])
    expect((await promote(worker, { endDate: addDays(cairoDay(site.now()), days) })).errors).toHaveProperty('endDate');
  expect((await promote(worker, { serviceId: 2 })).errors).toHaveProperty('serviceId');

  for (const title of ['1', '2', '3', '4', '5', '5']) expect((await promote(worker, { title })).statusCode).toBe(200);
  expect([(await promote(worker, { title: '6' })).code, (await ownStatuses(worker)).length]).toEqual([
    'promotion.tooMany',
    5,
  ]);
  await site.pass(8 * DAY);
  expect((await promote(worker, { title: '6' })).statusCode).toBe(200);
});

test('a picture survives an edit, and its file is deleted when it is replaced or removed, or the promotion is deleted', async () => {
  const worker = await site.worker();
  const { id, image: first } = (await promote(worker, { image: jpeg })).data;
  const edit = async (more) => (await worker.call(`PUT /api/promotions/${id}`, form(site.promotionForm(more)))).image;
  async function isServed(url) {
    await site.settle();
    return (await site.guest.send(`GET ${url}`)).statusCode === 200;
  }
  expect([await edit({ price: 250 }), await isServed(first)]).toEqual([first, true]);
  const second = await edit({ image: jpeg });
  expect([await isServed(first), await isServed(second)]).toEqual([false, true]);
  expect([await edit({ removeImage: true }), await isServed(second)]).toEqual([null, false]);
  const third = await edit({ image: jpeg });
  await worker.call(`DELETE /api/promotions/${id}`);
  expect([await isServed(third), await ownStatuses(worker)]).toEqual([false, []]);
});
