import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { legalPages } from '../../../contract/rules/page-names.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });

test("a new site's checklist is ticked off a step at a time", async () => {
  const done = async () =>
    Object.entries((await site.asAdmin('GET /api/admin/checklist')).steps).flatMap(([step, isDone]) =>
      isDone ? step : [],
    );
  const steps = {
    mail: () => site.asAdmin('POST /api/admin/settings/test-mail'),
    phones: () => site.asAdmin('POST /api/admin/messaging/test', { phone: '01012345678' }),
    contacts: () => site.asAdmin('PUT /api/admin/settings', { contactPhone: '19999' }),
    menu: () => site.menuItem(),
    categories: () => site.product({ availableQuantity: 2 }),
    // Free shipping is a choice too.
    shipping: () => site.asAdmin('PUT /api/admin/shop-settings', { shippingFee: 0 }),
    deliveryTimes: () =>
      site.asAdmin('PUT /api/admin/delivery-schedule', { dayParts: [{ from: '09:00', to: '13:00', capacity: 10 }] }),
    transfers: () => site.asAdmin('PUT /api/admin/shop-settings', { transferDetails: 'shop@instapay' }),
    legal: () =>
      Promise.all(
        legalPages.map((page) => site.asAdmin(`PUT /api/admin/pages/${page}`, { textAr: 'نص', textEn: 'Text' })),
      ),
    worker: () => site.bookableWorker({ hours: { takesMenuJobs: false } }),
    hours: () => site.bookableWorker(),
  };
  for (const [index, take] of Object.values(steps).entries()) {
    expect(await done()).toEqual(Object.keys(steps).slice(0, index));
    await take();
  }
  expect(await done()).toEqual(Object.keys(steps));

  for (const hours of [{ week: [] }, { pause: {} }]) await site.bookableWorker({ hours });
  await site.suspend(await site.bookableWorker());
  expect(await site.asAdmin('GET /api/admin/bookable-workers')).toEqual([{ serviceId: 1, count: 1 }]);
});

test('what needs attention is counted', async () => {
  const customer = await site.customer();
  await site.applicant();
  await site.suspend(await site.applicant());
  await site.order(customer, [[await site.product(), 1]]);
  await site.guest.call('POST /api/contact', { name: 'هبة', phone: '01012345678', message: 'سؤال' });
  await site.post(customer);
  await (await site.post(customer)).offer(await site.worker());
  await site.pass(2 * HOUR);
  await site.post(customer);

  const counts = Object.entries(await site.asAdmin('GET /api/admin/attention')).filter(([, count]) => count > 0);
  expect(Object.fromEntries(counts)).toEqual({
    ids: 1,
    messages: 1,
    unansweredRequests: 1,
    atRisk: 1,
    toShip: 1,
    lowStock: 1,
  });
});

test("trends go by Cairo's days and by weeks that start on Saturday", async () => {
  // Cairo's summer time skips the midnight that starts Friday 30 April 2027. This is that day's last hour, at UTC+3.
  site.setClock('2027-04-30T20:00:00Z');
  const [customer, worker, admin] = [await site.customer(), await site.worker(), await site.admin()];
  await admin.call('PUT /api/admin/settings', { commissionPercent: 10 });
  const jobs = [
    await site.post(customer),
    await site.post(customer),
    await site.post(customer),
    await site.post(customer),
  ];
  for (const job of jobs.slice(0, 3)) {
    await site.pass(10 * MINUTE);
    await job.offer(worker);
  }
  await jobs[0].accept((await jobs[0].offers())[0]);
  await jobs[1].move(customer, 'cancel', { reason: 'اتصلّح' });
  await jobs[3].move(customer, 'cancel', { reason: 'اتصلّح' });

  site.setClock('2027-04-30T21:00:00Z');
  await jobs[0].move(customer, 'complete');
  const product = await admin.call('POST /api/admin/products', {
    nameAr: 'كوع',
    categoryId: 1,
    costPrice: 100,
    availableQuantity: 9,
  });
  const { id } = await site.order(customer, [[product, 3]]);
  for (const move of ['ship', 'deliver']) await admin.call(`POST /api/admin/orders/${id}/${move}`);
  const { returns } = await customer.call(`POST /api/orders/${id}/returns`, {
    productId: product.id,
    quantity: 1,
    reason: 'faulty',
  });
  const { refunds } = await admin.call(`POST /api/admin/returns/${returns[0].id}/accept`, { restock: true });
  await admin.call(`POST /api/admin/refunds/${refunds[0].id}/record`, {});

  const before = {
    requests: 4,
    fillPercent: 33,
    minutesToFirstOffer: 20,
    sales: 0,
    labour: 0,
    commission: 0,
    couponCredit: 0,
  };
  const since = {
    requests: 0,
    fillPercent: null,
    minutesToFirstOffer: null,
    sales: 200,
    labour: 300,
    commission: 30,
    couponCredit: 0,
  };
  for (const [step, length, firstDay] of [
    ['day', 14, '2027-04-30'],
    ['week', 12, '2027-04-24'],
    ['month', 12, '2027-04-01'],
  ]) {
    const { periods } = await admin.call(`GET /api/admin/trends?step=${step}`);
    expect([periods.length, ...periods.slice(-2)]).toEqual([
      length,
      { firstDay, ...before },
      { firstDay: '2027-05-01', ...since },
    ]);
  }
  expect((await admin.call('GET /api/admin/trends')).total).toEqual({
    ...before,
    sales: 200,
    labour: 300,
    commission: 30,
    couponCredit: 0,
  });
});

test('the audit log says who did what to whom, by area and by person', async () => {
  const [admin, worker] = [await site.admin(), await site.worker({ displayName: 'سيد علي' })];
  await site.suspend(worker, 'إساءة');
  const entries = async (query) => (await admin.call(`GET /api/admin/audit?${query}`)).items;
  expect(await entries(`userId=${worker.id}`)).toMatchObject([
    {
      action: 'account.suspend',
      actor: { id: admin.id, name: 'سارة' },
      subjectName: 'سيد علي',
      details: { reason: 'إساءة' },
    },
    { action: 'id.approved' },
  ]);
  expect((await entries('area=settings'))[0]).toMatchObject({
    action: 'settings.update',
    details: { commissionPercent: 10 },
  });
});
