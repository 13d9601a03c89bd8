// The sorting and filtering of the console's lists, which many features share.
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { addDays, cairoDay, DAY } from '../contract/rules/cairo-time.ts';
import { routes } from './parts.ts';
import { makeFamily } from './testing/merchant/families.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();

const at = (list, query) => `GET /api/admin/${list}?${new URLSearchParams(query)}`;
const rows = async (list, query = {}) => (await (await site.admin()).call(at(list, query))).items;
const ids = async (list, query = {}) => (await rows(list, query)).map(({ id, userId }) => id ?? userId);
const idsOf = (...things) => things.map(({ id }) => id);
const dayIn = (days) => addDays(cairoDay(site.now()), days);
const districtNamed = async (q) => (await site.guest.call(`GET /api/districts?q=${q}`))[0];

let maadi, zamalek, basma, ahmed, plumber, electrician, tap, socket, pipe;

beforeAll(async () => {
  [maadi, zamalek] = [await districtNamed('Maadi'), await districtNamed('Zamalek')];
  basma = await site.customer({ displayName: 'بسمة', phone: '01500000001' });
  ahmed = await site.customer({ displayName: 'أحمد' });
  plumber = await site.worker({ displayName: 'وليد السبّاك', experience: 3 });
  electrician = await site.worker({
    displayName: 'حمدي',
    serviceName: 'Electrician',
    experience: 12,
    phone: '01200000077',
  });
  await electrician.call('PUT /api/Account/reach', { districtId: zamalek.id, radiusKm: 30 });

  const by = (userName, { id: districtId }, days, preferredTime) => ({
    userName,
    districtId,
    serviceDate: dayIn(days),
    preferredTime,
  });
  tap = await site.book(basma, plumber, by('بسمة', maadi, 4, '23:30'));
  socket = await site.book(ahmed, electrician, { ...by('أحمد', zamalek, 5, '00:00'), serviceName: 'Electrician' });
  pipe = await site.post(basma, by('بسمة', maadi, 3, '10:00'));
});

describe('requests', () => {
  test('are newest first unless sorted, and name their worker', async () => {
    expect((await rows('requests')).map(({ id, workerName }) => [id, workerName])).toEqual([
      [pipe.id, null],
      [socket.id, 'حمدي'],
      [tap.id, 'وليد السبّاك'],
    ]);
    expect(await ids('requests', { sort: 'startsAt' })).toEqual(idsOf(pipe, tap, socket));
    expect(await ids('requests', { sort: 'startsAt', order: 'desc' })).toEqual(idsOf(socket, tap, pipe));
  });

  test('are sorted across pages, where equal rows each show once', async () => {
    const pages = (order) =>
      Promise.all([1, 2, 3].map((page) => ids('requests', { sort: 'customer', order, pageSize: 1, page })));
    expect((await pages('asc')).flat()).toEqual(idsOf(socket, tap, pipe));
    expect((await pages('desc')).flat()).toEqual(idsOf(pipe, tap, socket));
  });

  test("are filtered by trade, district, state, search and Cairo's days, together", async () => {
    expect(await ids('requests', { serviceId: (await socket.view()).serviceId })).toEqual([socket.id]);
    expect(await ids('requests', { districtId: maadi.id })).toEqual(idsOf(pipe, tap));
    expect(await ids('requests', { districtId: maadi.id, show: 'pending' })).toEqual([pipe.id]);
    expect(await ids('requests', { from: dayIn(4), to: dayIn(4) })).toEqual([tap.id]);
    expect(await ids('requests', { from: dayIn(5) })).toEqual([socket.id]);
    expect(await ids('requests', { q: 'وليد' })).toEqual([tap.id]);
    expect(await ids('requests', { q: 'وليد', districtId: zamalek.id })).toEqual([]);
  });
});

test('people show their trades and district, and are filtered by them', async () => {
  const { serviceId } = await socket.view();
  expect(await rows('people', { serviceId })).toMatchObject([
    { id: electrician.id, serviceIds: [serviceId], areaName: zamalek.nameAr, phone: '+201200000077' },
  ]);
  expect(await ids('people', { districtId: zamalek.id, sort: 'name' })).toEqual(idsOf(ahmed, electrician));
  expect(await ids('people', { show: 'Customer', sort: 'name', order: 'desc' })).toEqual(idsOf(basma, ahmed));
  expect(await ids('people', { to: dayIn(-1) })).toEqual([]);
});

test('ID reviews are sorted, and filtered by trade, district and day', async () => {
  const approved = (query) => ids('workers', { status: 'approved', ...query });
  expect(await approved({ sort: 'experience', order: 'desc' })).toEqual(idsOf(electrician, plumber));
  expect(await approved({ sort: 'experience' })).toEqual(idsOf(plumber, electrician));
  expect(await approved({ serviceId: (await tap.view()).serviceId })).toEqual([plumber.id]);
  expect(await approved({ districtId: zamalek.id })).toEqual([electrician.id]);
  expect(await approved({ from: dayIn(1) })).toEqual([]);
});

test("cases are found by their job's trade, district, number and sides", async () => {
  await tap.move(basma, 'report', { reason: 'ما جاش' });
  await socket.move(ahmed, 'report', { reason: 'ما جاش' });
  const requests = async (query) => (await rows('cases', query)).map(({ requestId }) => requestId);
  expect([await requests({}), await requests({ sort: 'customer' })]).toEqual([idsOf(tap, socket), idsOf(socket, tap)]);
  for (const query of [
    { districtId: zamalek.id },
    { serviceId: (await socket.view()).serviceId },
    { q: socket.id },
    { q: '01200000077' },
  ])
    expect([query, await requests(query)]).toEqual([query, [socket.id]]);
  expect(await requests({ from: dayIn(1) })).toEqual([]);
});

test('orders are sorted by their total, and filtered by district, status and day', async () => {
  const product = await site.product();
  const large = await site.order(basma, [[product, 5]], { districtId: maadi.id });
  const small = await site.order(ahmed, [[product, 1]], { districtId: zamalek.id });
  await small.byAdmin('ship');
  expect([await ids('orders'), await ids('orders', { sort: 'total', order: 'desc' })]).toEqual([
    idsOf(small, large),
    idsOf(large, small),
  ]);
  expect(await ids('orders', { districtId: maadi.id })).toEqual([large.id]);
  expect(await ids('orders', { orderStatus: 'shipped' })).toEqual([small.id]);
  expect(await ids('orders', { to: dayIn(-1) })).toEqual([]);
});

test('products are sorted by the price that buyers pay, in a search too', async () => {
  const onSale = await site.product({ nameAr: 'لمبة كبيرة', costPrice: 100, discount: 60, availableQuantity: 9 });
  const plain = await site.product({ nameAr: 'لمبة', costPrice: 50, availableQuantity: 2 });
  expect(await ids('products', { q: 'لمبة', sort: 'price' })).toEqual(idsOf(onSale, plain));
  expect(await ids('products', { q: 'لمبة', sort: 'price', order: 'desc' })).toEqual(idsOf(plain, onSale));
  expect(await ids('products', { sort: 'available', pageSize: 1 })).toEqual([plain.id]);
});

test('families are sorted by how many products they have', async () => {
  const [large, small] = [await makeFamily(site, [['كبير'], ['وسط']]), await makeFamily(site, [['صغير']])];
  expect(await ids('families')).toEqual(idsOf(small, large));
  expect(await ids('families', { sort: 'memberCount', order: 'desc' })).toEqual(idsOf(large, small));
});

test('the audit log is read from either end, and by day', async () => {
  await site.pass(2 * DAY);
  await site.suspend(await site.customer());
  const all = await ids('audit', { pageSize: 100 });
  expect(await ids('audit', { pageSize: 100, sort: 'at' })).toEqual(all.toReversed());
  expect(await rows('audit', { from: dayIn(0) })).toMatchObject([{ action: 'account.suspend' }]);
});

test('every list takes each of its orders, with all its filters at once', async () => {
  const filters = { q: 'أحمد', serviceId: 1, districtId: maadi.id, from: dayIn(-9), to: dayIn(9) };
  const lists = routes.filter(({ endpoint }) => endpoint.query?.shape.order);
  const admin = await site.admin();
  expect(lists.length).toBeGreaterThan(12);
  for (const { route, query } of lists.map(({ endpoint }) => endpoint)) {
    for (const sort of z.toJSONSchema(query).properties.sort.enum) {
      const { statusCode } = await admin.send(`${route}?${new URLSearchParams({ ...filters, sort })}`);
      expect([route, sort, statusCode]).toEqual([route, sort, 200]);
    }
  }
});

test.each([
  [{ sort: 'phone' }, 'sort'],
  [{ sort: 'id', order: 'up' }, 'order'],
  [{ from: '2027-02-30' }, 'from'],
  [{ from: '2027-02-02', to: '2027-02-01' }, 'to'],
  [{ districtId: 'x' }, 'districtId'],
])('%j is refused', async (query, name) => {
  expect(Object.keys((await (await site.admin()).send(at('requests', query))).errors)).toEqual([name]);
});
