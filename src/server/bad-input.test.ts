import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accessRules } from '../contract/endpoint.ts';
import { routes } from './parts.ts';
import { registration } from './testing/people.ts';
import { delivery } from './testing/shop.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();

const awkward = fc.constantFrom(
  '\0',
  'a\0b',
  '\ud800',
  '',
  ' ',
  '-1',
  '1e999',
  "'; --",
  '__proto__',
  '٩'.repeat(30),
  'x'.repeat(5000),
  '0000-00-00',
  '9999-12-31',
  '2099-12-31',
  '2027-01-05T99:00:00Z',
  0,
  -1,
  0.001,
  2 ** 31,
  2 ** 53,
  1e308,
  true,
  null,
  [],
  [[]],
  [null],
  [2 ** 40],
  {},
  { toString: 1 },
  [{ serviceId: 'x' }],
);

test('no value in any field of any route causes a 500', async () => {
  const people = {
    customer: await site.customer(),
    approvedWorker: await site.worker(),
    admin: await site.admin(),
    guest: site.guest,
  };
  const product = await site.product({ availableQuantity: 500 });
  const order = await site.order(people.customer, [[product, 100]]);
  await order.deliver();
  const good = {
    ...registration(),
    ...site.requestForm(),
    ...delivery,
    nameAr: 'محبس',
    categoryId: product.categoryId,
    costPrice: 10,
    availableQuantity: 5,
    onShelf: 500,
    productId: product.id,
    quantity: 1,
    items: [],
    words: ['أ', 'ب'],
    restock: true,
    reason: 'faulty',
    note: 'قرار',
    outcome: 'dismiss',
    message: 'عرض',
    paymentMethod: 'cash',
    rating: 5,
    agree: true,
    otp: '123456',
    amount: 1,
    receiverId: people.approvedWorker.id,
    chatId: (await people.customer.call('POST /api/Chat/start', { receiverId: people.approvedWorker.id })).chatId,
    serviceId: 1,
    serviceIds: [1],
    cities: ['Cairo'],
    experience: 3,
    userId: people.approvedWorker.id,
  };
  async function idFor(path) {
    if (/products|cart/.test(path)) return product.id;
    if (!/requests|offers/.test(path)) return order.id;
    const job = await site.post(people.customer);
    const offer = await job.offer(people.approvedWorker);
    if (/date|report|finished|give-up|extras|payments/.test(path)) await job.accept(offer);
    return path.startsWith('/api/offers') ? offer.id : job.id;
  }
  const failures = [];
  let calls = 0;

  for (const { endpoint } of routes.filter((route) => !/logout|export/.test(route.endpoint.route))) {
    const [method, path] = endpoint.route.split(' ');
    const person = people[accessRules[endpoint.access].find((standing) => standing in people)];
    const fields = [endpoint.params, endpoint.query, endpoint.body].flatMap((schema) =>
      Object.keys(schema?.shape ?? {}),
    );
    if (fields.length === 0) continue;

    const id = await idFor(path);

    for (const field of fields) {
      for (const value of fc.sample(
        fc.oneof({ weight: 3, arbitrary: awkward }, { weight: 1, arbitrary: fc.jsonValue() }),
        { seed: calls, numRuns: 6 },
      )) {
        const values = { ...good, id, [field]: value };
        const inUrl = (name) =>
          encodeURIComponent(
            (typeof values[name] === 'string' ? values[name] : JSON.stringify(values[name] ?? '')).toWellFormed(),
          );
        const query = Object.keys(endpoint.query?.shape ?? {})
          .filter((name) => name in values)
          .map((name) => `${name}=${inUrl(name)}`);
        const url = `${path.replace(/\{(\w+)\}/g, (_, name) => inUrl(name))}?${query.join('&')}`;

        const { statusCode } = await person.send(`${method} ${url}`, endpoint.body && values);
        calls += 1;
        if (statusCode >= 500) failures.push({ route: endpoint.route, field, value });
      }
    }
  }
  expect(failures).toEqual([]);
  expect(calls).toBeGreaterThan(500);
});

const json = { 'content-type': 'application/json' };
const multipart = { 'content-type': 'multipart/form-data; boundary=b' };

test.each([
  ['broken JSON', 'POST /api/Account/login', '{"email":', json, 400],
  ['a list for a body', 'POST /api/Account/login', '[]', json, 400],
  ['deep nesting', 'POST /api/Account/login', `{"email":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, json, 400],
  ['XML', 'POST /api/Account/login', '<a/>', { 'content-type': 'text/xml' }, 400],
  ['a form where JSON is wanted', 'POST /api/Account/login', '--b--', multipart, 400],
  [
    'a form that is cut off',
    'POST /api/Account/Register',
    '--b\r\nContent-Disposition: form-data; name="Email"\r\n\r\na',
    multipart,
    400,
  ],
  ['a form with no boundary', 'POST /api/Account/Register', 'x', { 'content-type': 'multipart/form-data' }, 400],
  ['too much JSON', 'POST /api/Account/login', JSON.stringify({ email: 'x'.repeat(262_144) }), json, 413],
  ['too large a form', 'POST /api/Account/Register', 'x'.repeat(300_000), multipart, 413],
  ['a broken address', 'GET /api/workers/%E0%A4%A', undefined, {}, 400],
  ['an endless id', `GET /api/workers/${'9'.repeat(200)}`, undefined, {}, 404],
  ['too large a page', 'GET /api/workers?pageSize=101', undefined, {}, 400],
  ['an unknown route', 'GET /API/nothing', undefined, {}, 404],
  ["the demo's inbox", 'GET /api/demo/inbox', undefined, {}, 404],
])('%s gets an envelope', async (_name, route, body, headers, statusCode) => {
  expect(await site.guest.send(route, body, headers)).toMatchObject({
    success: false,
    statusCode,
    code: expect.any(String),
    data: null,
    message: expect.stringMatching(/[ء-ي]/),
  });
});

test.each([
  [undefined, 'سجّل دخولك الأول.'],
  ['fr', 'سجّل دخولك الأول.'],
  ['en;q=0.5, ar-EG', 'سجّل دخولك الأول.'],
  ['fr, EN-us;q=0.8', 'Please log in first.'],
])('Accept-Language %s gives %s', async (lang, message) => {
  expect(
    (await site.guest.send('GET /api/Account/profile', undefined, lang && { 'accept-language': lang })).message,
  ).toBe(message);
});

test('a call with no body may still be labelled as JSON', async () => {
  expect((await (await site.customer()).send('POST /api/Account/logout', '', json)).statusCode).toBe(200);
});
