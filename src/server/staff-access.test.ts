// Every staff route, tried by every staff role. The expected roles are written out here, and are not read from the table
// of permissions, so a slip in that table or in an endpoint fails. A route in a new area fails until it has a row.
import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { Attention } from '../contract/api/dashboard/dashboard.ts';
import { staffRoles } from '../contract/rules/staff.ts';
import { routes } from './parts.ts';
import { form, jpeg } from './testing/pictures.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();

/** The first row that matches a route gives the roles that it admits, besides owners. */
const rows = [
  [/admin\/attention$|Account\/totp/, ['support', 'verifier', 'shop', 'finance']],

  // Only owners act on staff, move, export or delete an account, change settings or read the audit log.
  [/admin\/(admins|staff-security)|DELETE .*people\/\{userId\}$|people\/.*\/(export|logins|login-phone|totp)/, []],
  [/admin\/(settings|shop-settings|checklist|pages|services|districts|messaging|menu|bookable-workers|audit)/, []],
  [/PUT .*commission-terms/, []],

  // Finance: commission, refunds and reports. It shares with the shop the list of orders, and their transfers.
  [/admin\/(statements|settlements|commission-receipts|refunds|trends)|GET .*commission-terms/, ['finance']],
  [/GET .*admin\/orders(\/counts|\/export)?$|confirm-transfer|refuse-receipt/, ['shop', 'finance']],
  [/GET \/api\/orders\/\{id\}$/, ['support', 'shop', 'finance']],

  // The shop: products, orders and deliveries.
  [/admin\/(products|families|categories|brands|units|synonyms|calculator-rates|coupons)/, ['shop']],
  [/api\/(admin\/)?(orders|returns|runs|delivery)|api\/(products|ratings)\//, ['shop']],

  // The verifier: IDs and enrolment. It shares with finance the report of where to recruit.
  [/admin\/(workers|enrolments)/, ['verifier']],
  [/admin\/demand/, ['verifier', 'finance']],

  // Support and the verifier share the notes on people.
  [/people\/.*\/notes|admin\/notes/, ['support', 'verifier']],

  // Support: requests, jobs, cases, people and messages.
  [/api\/(admin\/)?(board|requests|callers|jobs|cases|visit-alerts)/, ['support']],
  [/api\/(admin\/)?(people|flags|chat-reports|contact-messages)/, ['support']],
];

const staffRoutes = routes
  .map(({ endpoint }) => endpoint)
  .filter(({ route, permission }) => permission ?? route.includes('/admin/'));
const staff = {};

beforeAll(async () => {
  for (const role of staffRoles) staff[role] = await site.staff(role);
});

/** The roles for which `ask` gives something truthy. */
async function rolesThat(ask) {
  const found = [];
  for (const role of staffRoles) if (await ask(staff[role])) found.push(role);
  return found;
}

// The permission is checked before the input, so a role that is let in may be refused for the made-up ids.
test.for(staffRoutes.map(({ route }) => route))('%s', async (route) => {
  const [, roles] = rows.find(([pattern]) => pattern.test(route)) ?? [];
  expect(roles, 'No row has this route').toBeDefined();
  const call = route.replace('{id}', '999999').replace(/\{\w+\}/g, randomUUID());
  const admitted = await rolesThat(async (member) => ![401, 403].includes((await member.send(call)).statusCode));
  expect(admitted).toEqual(['owner', ...roles]);
});

test('the OpenAPI document names the roles that may call a route', async () => {
  const { paths } = (await site.app.http.inject('/api/openapi.json')).json();
  expect(paths['/api/admin/refunds/{id}/send'].post.description).toContain('Staff roles: owner, finance.');
});

describe('what an answer holds', () => {
  test("each role's overview counts only its own work", async () => {
    const kindsOf = async (role) => Object.keys(await staff[role].call('GET /api/admin/attention')).toSorted();
    expect(await kindsOf('owner')).toEqual(Object.keys(Attention.shape).toSorted());
    expect(await kindsOf('verifier')).toEqual(['faces', 'ids']);
    expect(await kindsOf('shop')).toEqual(['lowStock', 'overdueRuns', 'returns', 'toShip', 'transfers']);
    expect(await kindsOf('finance')).toEqual(['commissionReceipts', 'refunds', 'transfers']);
    expect(await kindsOf('support')).toEqual(expect.arrayContaining(['cases', 'messages', 'untakenCalls']));

    const ofClerks = await Promise.all(['support', 'verifier', 'shop', 'finance'].map(kindsOf));
    expect(ofClerks.flat().toSorted()).toEqual([...(await kindsOf('owner')), 'transfers'].toSorted());
  });

  test("support sees a worker and a job, without the worker's ID or commission", async () => {
    await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
    const idNumber = '29001010112345';
    const [customer, worker] = [await site.customer(), await site.worker({ idNumber })];
    await site.finish(customer, worker);
    const job = await site.book(customer, worker);
    await job.move(customer, 'report', { reason: 'مشكلة' });
    const [{ jobId }] = (await staff.support.call('GET /api/admin/cases')).items;
    const paths = [`admin/people/${worker.id}`, `requests/${job.id}`, `admin/jobs/${jobId}`];
    const answersTo = (member) => Promise.all(paths.map((path) => member.call(`GET /api/${path}`)));

    expect(await answersTo(staff.owner)).toMatchObject([
      { owed: 30, obstacles: expect.any(Array) },
      { commission: 30 },
      { commission: 30 },
    ]);
    const answers = await answersTo(staff.support);
    expect(answers.map(({ owed, commission, obstacles }) => owed ?? commission ?? obstacles)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(JSON.stringify(answers)).not.toMatch(new RegExp(`${idNumber}|id-images`));
  });

  test("the link to an ID's picture stops working when its viewer's role changes", async () => {
    const [verifier, applicant] = [await site.staff('verifier'), await site.applicant()];
    const [link] = /\/api\/id-images[^"]+/.exec(
      JSON.stringify(await verifier.call(`GET /api/admin/workers/${applicant.id}`)),
    );
    const status = async () => (await site.app.http.inject(link)).statusCode;
    expect(await status()).toBe(200);
    await staff.owner.call(`PUT /api/admin/admins/${verifier.id}`, { staffRole: 'support' });
    expect(await status()).toBe(403);
  });
});

describe('who is told', () => {
  const toldOf = (kind, link?) => rolesThat(async (member) => (await member.notices(link)).includes(kind));

  test("an order's receipt and refund reach those who decide them, and support sees neither", async () => {
    await site.asAdmin('PUT /api/admin/shop-settings', { transferDetails: 'بنك مصر 123' });
    const order = await site.order(await site.customer(), [[await site.product(), 1]], {
      paymentMethod: 'bankTransfer',
    });
    await order.byBuyer('receipt', form({ file: jpeg }));
    await staff.finance.call(`POST /api/admin/orders/${order.id}/confirm-transfer`);
    await order.byBuyer('cancel');

    expect(await toldOf('receiptWaiting')).toEqual(['owner', 'shop', 'finance']);
    expect(await toldOf('refundWaiting')).toEqual(['owner', 'finance']);
    expect(await staff.finance.notices()).toHaveLength(2);
    expect(await staff.finance.call(`GET ${order.path}`)).toMatchObject({
      receiptUrl: expect.any(String),
      refunds: [{ status: 'due' }],
    });
    expect(await staff.support.call(`GET ${order.path}`)).toMatchObject({ receiptUrl: null, refunds: [] });
  });

  test('an ID reaches the verifier, and a case or a message reaches support', async () => {
    await site.applicant();
    await site.guest.call('POST /api/contact', { name: 'هبة', phone: '01012345678', message: 'سؤال' });
    const customer = await site.customer();
    await (await site.book(customer, await site.worker())).move(customer, 'report', { reason: 'مشكلة' });

    expect(await toldOf('idSubmitted')).toEqual(['owner', 'verifier']);
    expect(await toldOf('contactWaiting')).toEqual(['owner', 'support']);
    expect(await toldOf('caseWaiting')).toEqual(['owner', 'support']);
  });
});
