import { beforeAll, expect, test } from 'vitest';
import { makeCoupon } from '../../testing/merchant/coupons.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
let admin;

beforeAll(async () => {
  admin = await site.admin();
});

const add = (body, headers?) => admin.send('POST /api/admin/coupons', body, headers);

test('a limit that is left out is no limit', async () => {
  expect((await add({ code: 'Plain', amount: 25.5 })).data).toEqual({
    id: expect.any(Number),
    code: 'Plain',
    purpose: 'goods',
    percent: null,
    amount: 25.5,
    minimum: null,
    categoryIds: [],
    maxUses: null,
    usesPerCustomer: null,
    isFirstOrderOnly: false,
    startsAt: null,
    endsAt: null,
    isPaused: false,
    state: 'running',
    uses: 0,
    cost: 0,
    wasEverUsed: false,
  });
});

test('fields are read as people type them', async () => {
  const typed = { code: ' عيد٢٠٢٧\u200f ', percent: '١٢٫٥٪', minimum: '٥٠٠ جنيه', maxUses: '١٠', amount: '' };
  expect((await add({ ...typed, endsAt: '2099-05-01T10:00:00+03:00' })).data).toMatchObject({
    code: 'عيد2027',
    percent: 12.5,
    minimum: 500,
    maxUses: 10,
    endsAt: '2099-05-01T07:00:00.000Z',
  });
});

test.each([
  ['percent', {}],
  ['percent', { percent: 10, amount: 10 }],
  ['percent', { percent: 0 }],
  ['percent', { percent: 100.5 }],
  ['amount', { amount: -5 }],
  ['amount', { amount: 0.001 }],
  ['code', { percent: 10, code: '--' }],
  ['code', { percent: 10, code: 'A'.repeat(41) }],
  ['maxUses', { percent: 10, maxUses: 0 }],
  ['endsAt', { percent: 10, endsAt: 'soon' }],
  ['endsAt', { percent: 10, startsAt: '2099-02-01T00:00:00Z', endsAt: '2099-01-01T00:00:00Z' }],
  ['categoryIds', { percent: 10, categoryIds: [999_999] }],
  ['categoryIds', { percent: 10, purpose: 'menuJobs', categoryIds: [1] }],
])('%s is refused in %j', async (name, terms) => {
  const { statusCode, errors } = await add({ code: 'REFUSED', ...terms });
  expect([statusCode, Object.keys(errors)]).toEqual([400, [name]]);
});

test('a code is taken in every way of typing it, but a repeat under one key is the same coupon', async () => {
  const twice = () => add({ code: 'Eid-25', percent: 5 }, { 'idempotency-key': 'tap' });
  expect((await twice()).data.id).toBe((await twice()).data.id);
  expect((await add({ code: 'EID ٢٥', percent: 5 })).errors).toHaveProperty('code');
  expect((await admin.call('GET /api/admin/coupons?q=id٢')).items).toMatchObject([{ code: 'Eid-25' }]);
});

test('an edit changes only what it sends, and an amount replaces a percentage', async () => {
  const coupon = await makeCoupon(site, { minimum: 200, maxUses: 5, isFirstOrderOnly: true });
  expect(await coupon.change({ amount: 30, maxUses: null, isFirstOrderOnly: null })).toMatchObject({
    percent: null,
    amount: 30,
    minimum: 200,
    maxUses: null,
    isFirstOrderOnly: true,
  });
  expect((await admin.send(`PUT ${coupon.path}`, { amount: null })).errors).toHaveProperty('amount');
});

test('a coupon whose category was deleted can still be paused', async () => {
  const category = await admin.call('POST /api/admin/categories', { nameAr: 'مؤقت' });
  const coupon = await makeCoupon(site, { categoryIds: [category.id] });
  await admin.call(`DELETE /api/admin/categories/${category.id}`);
  expect(await coupon.change({ isPaused: true })).toMatchObject({ state: 'paused', categoryIds: [category.id] });
});

test('deleting an unused coupon frees its code', async () => {
  const { path, code } = await makeCoupon(site);
  await admin.call(`DELETE ${path}`);
  expect([(await admin.send(`GET ${path}`)).statusCode, (await add({ code, amount: 5 })).statusCode]).toEqual([
    404, 200,
  ]);
});
