// Feature tests run on a PostgreSQL server. Each feature also has one journey here, which takes its main writes and reads
// through the embedded database.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../contract/rules/cairo-time.ts';
import { newReceipt } from './testing/hiring/commission.ts';
import { makeCoupon } from './testing/merchant/coupons.ts';
import { dispatching } from './testing/hiring/dispatch.ts';
import { addToPortfolio, showJob } from './testing/hiring/portfolios.ts';
import { connect, eventually, pairOn } from './testing/hub.ts';
import { newEmail, PASSWORD, registration } from './testing/people.ts';
import { newCaller } from './testing/phones/callers.ts';
import { enrol } from './testing/phones/enrolments.ts';
import { newNumber } from './testing/phones/stand-ins.ts';
import { ratedJob } from './testing/hiring/ratings.ts';
import { form, jpeg } from './testing/pictures.ts';
import { sendRun } from './testing/merchant/runs.ts';
import { correctedHome } from './testing/hiring/coming-back.ts';
import { siteForFile } from './testing/site.ts';
import { sound } from './testing/sounds.ts';
import { withTotp } from './testing/totp.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com' }, { hasPhones: true });

const itemsAt = async (person, path) => (await person.call(`GET ${path}`)).items;
const statusAt = async (path, person = site.guest) => (await person.send(`GET ${path}`)).statusCode;
const customerAndWorker = async () => [await site.customer(), await site.worker()];

test('every folder in features/ has a test of its name in this file', ({ task }) => {
  const entries = readdirSync(new URL('features', import.meta.url), { withFileTypes: true });
  const features = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const journeys = task.file.tasks.filter((other) => other !== task).map(({ name }) => name);
  expect(journeys.toSorted()).toEqual(features.toSorted());
});

test('accounts', async () => {
  const customer = await site.customer();
  await site.suspend(customer);
  expect(await statusAt('/api/Account/profile', customer)).toBe(401);
  await site.asAdmin(`POST /api/admin/people/${customer.id}/restore`);
  expect((await site.logIn(customer.email)).id).toBe(customer.id);
});

test('audit', async () => {
  const worker = await site.worker();
  expect(await itemsAt(await site.admin(), `/api/admin/audit?userId=${worker.id}`)).toMatchObject([
    { action: 'id.approved', actor: { name: 'سارة' }, subjectName: 'محمود السيد' },
  ]);
});

test('auth', async () => {
  const [device, email, password] = [site.client(), newEmail(), 'a brand new password'];
  await device.call('POST /api/Account/Register', registration({ email }));
  await device.call('POST /api/Account/verify-email-otp', { email, otp: await site.codeFor(email) });
  const before = await site.logIn(email);

  await device.call('POST /api/Account/forgetPassword', { email });
  await device.call('POST /api/Account/verfiyOtp', { email, otp: await site.codeFor(email) });
  await device.call('PUT /api/Account/resetPassword', { email, password, confirmPassword: password });
  expect(await statusAt('/api/Account/profile', before)).toBe(401);
  expect((await site.logIn(email, password)).id).toBe(before.id);

  const clerk = await withTotp(site, await site.staff('support'));
  for (const otp of [clerk.code(), clerk.recoveryCodes[0]]) {
    expect([(await clerk.logIn(otp)).statusCode, (await clerk.logIn(otp)).statusCode]).toEqual([200, 401]);
  }
  expect(await clerk.call('GET /api/Account/logins')).toHaveLength(3);
});

test('calendar', async () => {
  const [item, maadi] = [await site.menuItem({ nameAr: 'تسليك حوض' }), await site.district('Maadi')];
  const worker = await site.bookableWorker({ district: maadi, hours: { pause: { backOn: site.dayIn(2) } } });
  const job = await site.book(await site.customer(), worker, { districtId: maadi.id });
  const [wanted, startsAt] = [{ districtId: maadi.id, workerId: worker.id }, site.timeIn(3, '12:30')];
  const query = new URLSearchParams({ ...wanted, items: item.id, startsAt });
  expect(await site.guest.call(`GET /api/slots/workers?${query}`)).toMatchObject([{ id: worker.id, distanceKm: 0 }]);

  await site.guest.call('POST /api/holds', { ...wanted, items: [{ menuItemId: item.id, quantity: 1 }], startsAt });
  expect((await site.slots(item, maadi, wanted))[0]).toBe(site.timeIn(3, '14:00'));
  expect(await worker.call('PUT /api/Account/hours', { daysOff: [site.dayIn(3)] })).toMatchObject({
    pause: { backOn: site.dayIn(2) },
    visitsOutside: [{ requestId: job.id, reason: 'dayOff' }],
  });
});

test('calculators', async () => {
  const [paint, sealer] = [await site.product(), await site.product()];
  await site.asAdmin(`PUT /api/admin/products/${paint.id}/calculator`, { role: 'paint', contents: 2.75 });
  await site.asAdmin(`PUT /api/admin/products/${sealer.id}/calculator`, { role: 'sealer', contents: 3 });
  await site.asAdmin('PUT /api/admin/calculator-rates', { paintCoverage: 11.5 });
  expect(await site.guest.call('GET /api/calculators')).toEqual(['paint']);
  expect(await site.guest.call(`GET /api/products/${paint.id}/calculator`)).toMatchObject({
    rates: { paintCoverage: 11.5 },
    product: { contents: 2.75 },
    companions: [{ id: sealer.id }],
  });
});

test('callers', async () => {
  const caller = await newCaller(site, await site.staff('support'));
  const request = await caller.post();
  const { id, price } = await request.offer(await site.worker());
  await caller.call(`offers/${id}/accept`, { price, paymentMethod: 'cash' });
  expect((await caller.view()).requests).toMatchObject([{ id: request.id, status: 'waitingForExecution' }]);
  expect(await itemsAt(await site.logInByPhone(caller.phone), '/api/requests')).toMatchObject([{ id: request.id }]);
});

test('cart', async () => {
  const [buyer, product] = [await site.customer(), await site.product({ discount: 15 })];
  await site.fillCart(buyer, [[product, 1]]);
  await buyer.call('POST /api/cart/add-multiple', { items: [{ productId: product.id, quantity: 2 }] });
  expect(await buyer.call('GET /api/cart/quote')).toMatchObject({ itemCount: 2, discountTotal: 30, total: 170 });
});

test('catalog', async () => {
  const file = 'sku,name,category,price,stock\nJ1,أسمنت بورتلاندي,مواد بناء,150.5,4\nJ2,حنفية نحاس,سباكة,90,2';
  expect((await site.importFile(file)).data).toMatchObject({ isApplied: true, created: 2 });
  // The last is misspelt twice, which only the pg_trgm extension can forgive.
  for (const words of ['اسمنت', 'بورتل', 'بورتلانضيي']) {
    expect(await itemsAt(site.guest, `/api/products?q=${encodeURIComponent(words)}`)).toMatchObject([
      { name: 'أسمنت بورتلاندي', price: 150.5, availableQuantity: 4 },
    ]);
  }

  await site.importFile('sku,variant family,variant options\nJ1,خامات,النوع: أسمنت\nJ2,خامات,النوع: حنفية');
  const grouped = await itemsAt(site.guest, '/api/products?grouped=true&sort=priceDesc&pageSize=100');
  expect(grouped.filter(({ family }) => family?.name === 'خامات')).toMatchObject([{ sku: 'J2', variants: [{}, {}] }]);
  expect((await site.guest.call('GET /api/products/facets')).options).toMatchObject([{ name: 'النوع' }]);
});

test('chat', async () => {
  const { customer, worker, customerChat } = await pairOn(site);
  const [customerHub, workerHub] = [await connect(site, customer), await connect(site, worker)];
  await customerHub.say(customerChat, 'أهلًا');
  await eventually(() => expect(workerHub.texts()).toEqual(['أهلًا']));
  expect(await itemsAt(worker, '/api/Chat/conversations')).toMatchObject([{ unreadCount: 1 }]);
  await workerHub.connection.invoke('GetMessages', customerChat.chatId);
  expect(await worker.call('GET /api/Chat/unread-count')).toEqual({ count: 0 });
});

test('checkout', async () => {
  const order = await site.order(await site.customer(), [[await site.product({ discount: 15 }), 2]]);
  expect(await order.view()).toMatchObject({ status: 'placed', subtotal: 170, total: 170 });
});

test('commission', async () => {
  const [customer, worker] = await customerAndWorker();
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 7.5 });
  await site.finish(customer, worker);
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 0 });
  await site.asAdmin(`POST /api/admin/statements/${worker.id}/settlements`, { amount: 20, method: 'cash' });
  expect(await worker.call('GET /api/Account/statement')).toMatchObject({ commission: 22.5, settled: 20, owed: 2.5 });

  const { receipts, dueOn } = await worker.call(
    'POST /api/Account/statement/receipts',
    form({ file: await newReceipt() }),
  );
  await site.asAdmin(`POST /api/admin/commission-receipts/${receipts[0].id}/confirm`, {});
  expect([dueOn, (await worker.call('GET /api/Account/statement')).owed]).toEqual([site.dayIn(7), 0]);
});

test('contact', async () => {
  const [admin, email] = [await site.admin(), newEmail()];
  await site.guest.call('POST /api/contact', { name: 'هبة', email, message: 'عندكم حدّاد؟' });
  const [{ id }] = await itemsAt(admin, '/api/admin/contact-messages?status=open');
  await admin.call(`POST /api/admin/contact-messages/${id}/close`, { answer: 'قريبًا', isMailed: true });
  expect(await site.mailsTo(email)).toMatchObject([{ text: expect.stringContaining('قريبًا') }]);
});

test('couriers', async () => {
  const [buyer, product] = [await site.customer(), await site.product()];
  const [home, away] = [await site.order(buyer, [[product, 1]]), await site.order(buyer, [[product, 2]])];
  const run = await sendRun(site, [home, away]);
  await run.courier.deliver(home);
  await run.courier.miss(away);
  await run.move(`stops/${away.id}/bring-back`);
  expect(await run.move('close', { cashHandedIn: home.total - 5, note: 'فكة' })).toMatchObject({
    cashDifference: -5,
    stops: [{ state: 'delivered' }, { state: 'broughtBack' }],
  });
  const { stops } = await site.asAdmin('GET /api/admin/runs/waiting');
  expect(stops.map(({ id }) => id)).toContain(away.id);
});

test('coupons', async () => {
  const [buyer, product] = [await site.customer(), await site.product()];
  const coupon = await makeCoupon(site, { code: 'عيد10', categoryIds: [product.categoryId], usesPerCustomer: 1 });
  const order = await site.order(buyer, [[product, 2]], { couponCode: 'عيد ١٠' });
  expect([order.couponDiscount, await coupon.view()]).toMatchObject([20, { uses: 1, cost: 20 }]);
  await order.byBuyer('cancel', {});
  expect(await itemsAt(await site.admin(), '/api/admin/coupons?q=10')).toMatchObject([{ uses: 0, cost: 0 }]);
});

test('dashboard', async () => {
  const read = async () => ({
    ...(await site.asAdmin('GET /api/admin/attention')),
    ...(await site.asAdmin('GET /api/admin/trends')).total,
  });
  const { ids, requests, labour } = await read();
  await site.applicant();
  await site.finish(...(await customerAndWorker()));
  expect(await read()).toMatchObject({ ids: ids + 1, requests: requests + 1, labour: labour + 300 });
});

test('delivery', async () => {
  const district = await site.district('Helwan');
  await site.asAdmin('PUT /api/admin/delivery', { floorFee: 5 });
  await site.asAdmin('PUT /api/admin/delivery/zones', { districtId: district.id, fee: 50, stepFee: 10 });
  const door = { districtId: district.id, floor: 4, hasLift: false };
  const order = await site.order(await site.customer(), [[await site.product({ weightKg: 50 }), 2]], door);
  expect(order).toMatchObject({ weightKg: 100, baseFee: 50, weightFee: 20, carryingFee: 40 });
});

test('dispatch', async () => {
  const [first, next] = [await site.worker({ city: 'Aswan' }), await site.worker({ city: 'Aswan' })];
  const request = await site.post(await site.customer());
  const desk = dispatching(await site.staff('support'), request);
  await desk.act('widen', { workerIds: [first.id] });
  await request.view(first);
  expect([await desk.stateOf(first), await desk.stateOf(next)]).toEqual(['opened', 'excluded']);

  await desk.assign(first);
  await request.move(first, 'confirm');
  await desk.act('reassign', { workerId: next.id, workerAgreed: true });
  const startsAt = site.timeIn(4, '12:00');
  expect(await desk.act('move', { startsAt, workerAgreed: true })).toMatchObject({ workerId: next.id, startsAt });

  const board = await site.asAdmin(`GET /api/admin/board?day=${site.dayIn(4)}&firstWorkerId=${next.id}`);
  expect(board.items[0].visits).toMatchObject([{ requestId: request.id, startsAt, state: 'booked' }]);
  const unanswered = await site.post(await site.customer(), { city: 'Sohag' });
  await site.pass(20 * MINUTE);
  const risks = await site.asAdmin('GET /api/admin/board/risks?city=Sohag');
  expect(risks.items).toMatchObject([{ requestId: unanswered.id, kind: 'noOffer' }]);
  expect((await site.asAdmin('GET /api/admin/demand?city=Sohag')).items).toMatchObject([{ requests: 1, workers: 0 }]);
});

test('enrolment', async () => {
  const [worker, dropped] = [await enrol(site), await enrol(site)];
  await worker.approve();
  await site.asAdmin(`DELETE ${dropped.path}`);
  expect(await statusAt(`/api/workers/${worker.id}`)).toBe(404);
  await worker.claim();
  expect(await statusAt(`/api/workers/${worker.id}`)).toBe(200);
  expect(await itemsAt(await site.admin(), '/api/admin/enrolments')).toMatchObject([{ state: 'claimed' }]);
});

test('favourites', async () => {
  const [customer, worker] = await customerAndWorker();
  await customer.call(`PUT /api/favourites/workers/${worker.id}`);
  expect(await itemsAt(customer, '/api/favourites/workers')).toMatchObject([{ id: worker.id }]);
  await customer.call(`DELETE /api/favourites/workers/${worker.id}`);
  expect(await itemsAt(customer, '/api/favourites/workers')).toEqual([]);
});

test('flags', async () => {
  const [customer, worker] = await customerAndWorker();
  const promotion = await worker.call('POST /api/promotions', site.promotionForm());
  const { id } = await customer.call('POST /api/flags', {
    kind: 'promotion',
    subjectId: promotion.id,
    reason: 'كذب',
  });
  await site.asAdmin(`POST /api/admin/flags/${id}/decide`, { outcome: 'removed', note: 'راجعناه' });
  expect(await statusAt(`/api/promotions/${promotion.id}`)).toBe(404);
  expect(await customer.notices()).toEqual(['flagUpheld']);
});

test('jobs', async () => {
  const [customer, worker] = await customerAndWorker();
  const job = await site.book(customer, worker);
  const { sharedLink, startsAt } = await job.move(customer, 'share');
  await site.pass(Date.parse(startsAt) - site.now() - HOUR);
  expect(await worker.notices()).toContain('visitSoon');
  await job.move(worker, 'running-late', { arrivesAt: new Date(Date.parse(startsAt) + HOUR).toISOString() });
  await job.move(worker, 'on-the-way', { etaMinutes: 90 });
  const { visit } = await site.guest.call('POST /api/shared-visit', { token: sharedLink.split('#')[1] });
  await job.move(worker, 'arrived', { doorCode: visit.doorCode });
  expect((await site.asAdmin('GET /api/admin/visit-alerts?status=closed')).items).toMatchObject([
    { outcome: 'arrived' },
  ]);
  const { bill } = await job.move(worker, 'extras', { reason: 'محبس', amount: 80 });
  await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`);
  await job.move(worker, 'finished');
  expect(await job.move(customer, 'complete')).toMatchObject({ status: 'completed', bill: { total: 380 } });
  expect(await job.move(customer, 'report', { reason: 'رجع ينقّط' })).toMatchObject({ hasOpenCase: true });
});

test('media', async () => {
  const customer = await site.customer();
  const upload = () => customer.call('POST /api/requests/photos', form({ file: jpeg }));
  const [attached, unused] = [await upload(), await upload()];
  const { id: voiceNoteId } = await customer.call('POST /api/voice-notes', form({ file: sound() }));
  const request = await site.post(customer, { photoIds: [attached.id], voiceNoteId });
  expect(await statusAt((await request.view()).voiceNote.url)).toBe(200);

  await site.pass(8 * DAY);
  const statusOf = ({ id }) => statusAt(`/api/requests/photos/${id}`, customer);
  expect([await statusOf(attached), await statusOf(unused)]).toEqual([200, 404]);
});

test('menu', async () => {
  const parts = [{ productId: (await site.product()).id, quantity: 2 }];
  const item = await site.menuItem({ cityPrices: [{ city: 'Giza', price: 275.5 }], parts });
  expect(await item.change({ words: ['محبس بيسرب'], seen: { parts } })).toMatchObject({ price: 250, parts });
  await site.asAdmin(`PUT /api/admin/menu/${item.id}/position`, { position: 1 });
  expect((await site.guest.call('GET /api/menu?serviceId=1&city=Giza'))[0]).toMatchObject({
    id: item.id,
    price: 275.5,
  });
});

test('messaging', async () => {
  const customer = await site.phoneCustomer();
  const { loginPhone: to } = await site.db
    .selectFrom('users')
    .select('loginPhone')
    .where('id', '=', customer.id)
    .executeTakeFirstOrThrow();
  site.phoneFaults.set(to, { whatsapp: 'recipientRefused' });
  await (await site.post(customer)).offer(await site.worker());
  expect((await site.phoneMessagesTo(to)).at(-1)).toMatchObject({
    channel: 'sms',
    line: expect.stringContaining('عرض'),
  });
  expect(await itemsAt(await site.admin(), `/api/admin/messaging/messages?state=failed&phone=${to}`)).toHaveLength(1);
  expect((await site.asAdmin('PUT /api/admin/messaging', { dailyCap: 500 })).today.failed).toBe(1);
});

test('notes', async () => {
  const [customer, clerk] = [await site.customer(), await site.staff('support')];
  const path = `/api/admin/requests/${(await site.post(customer)).id}/notes`;
  const { id } = await clerk.call(`POST ${path}`, { text: 'البواب معاه المفتاح' });
  expect(await itemsAt(clerk, path)).toMatchObject([{ id, author: { id: clerk.id } }]);
  await clerk.call(`DELETE /api/admin/notes/${id}`);
  expect(await itemsAt(clerk, path)).toEqual([]);
});

test('notifications', async () => {
  const [customer, worker] = await customerAndWorker();
  const hub = await connect(site, customer);
  const request = await site.post(customer);
  await request.offer(worker);
  await eventually(() => expect(hub.ReceiveNotification).toMatchObject([{ kind: 'offerMade', link: request.link }]));
  expect(await site.mailsTo(customer.email)).toHaveLength(1);
  await customer.call('POST /api/notifications/read-all');
  expect(await itemsAt(customer, '/api/notifications')).toMatchObject([{ isRead: true }]);
});

test('numbers', async () => {
  const [old, phone] = [await site.phoneCustomer(), newNumber()];
  await site.confirmByCode(old);
  await old.call('PUT /api/Account/login-phone', await site.proveNumber(old, phone));
  await site.suspend(old);

  const { verify } = await site.askForCode(phone);
  const fresh = { isNewNumber: true, displayName: 'كريم' };
  expect((await verify(fresh)).code).toBe('phone.withOperator');
  const [claim] = (await site.asAdmin(`GET /api/admin/people/${old.id}`)).claims;
  await site.asAdmin(`POST /api/admin/people/${old.id}/claims/${claim.id}`, { isGranted: true });
  expect((await verify(fresh)).data.userId).not.toBe(old.id);
});

test('orders', async () => {
  const product = await site.product();
  const order = await site.order(await site.customer(), [[product, 3]]);
  await order.deliver();
  const { returns } = await order.byBuyer('returns', { productId: product.id, quantity: 1, reason: 'faulty' });
  const { refunds } = await site.asAdmin(`POST /api/admin/returns/${returns[0].id}/accept`, { restock: true });
  await site.asAdmin(`POST /api/admin/refunds/${refunds[0].id}/record`);
  expect(await order.view()).toMatchObject({ status: 'delivered', total: 300, refundedAmount: 100, refundDue: 0 });
  expect([await product.stock(), await site.stockFaults()]).toEqual([[8, 8], []]);
});

test('people', async () => {
  const [admin, { id }] = [await site.admin(), await site.customer({ displayName: 'أسامة يحيى' })];
  expect(await itemsAt(admin, `/api/admin/people?q=${encodeURIComponent('اسامه')}`)).toMatchObject([{ id }]);
  expect((await admin.call(`GET /api/admin/people/${id}`)).consents).toHaveLength(3);

  const clerk = await site.staff('shop');
  await admin.call(`PUT /api/admin/admins/${clerk.id}`, { staffRole: 'finance' });
  expect((await admin.call('GET /api/admin/admins')).at(-1)).toMatchObject({ id: clerk.id, staffRole: 'finance' });
});

test('places', async () => {
  const maadi = await site.district('Maadi');
  expect(await site.guest.call('GET /api/districts/nearest?lat=29.961&long=31.257')).toEqual(maadi);
  await site.asAdmin(`PUT /api/admin/districts/${maadi.id}`, { spellings: ['Leafy, "green"'] });
  expect(await site.guest.call('GET /api/districts?q=leafy')).toContainEqual(maadi);
});

test('public-pages', async () => {
  const { id } = await site.product({ nameAr: 'سخان' });
  const read = async (path) => (await site.app.http.inject(path)).body;
  expect(await read(`/products-details/${id}`)).toContain('<meta property="og:title" content="سخان" />');
  expect(await read('/sitemap.xml')).toContain(`<loc>https://example.com/products-details/${id}</loc>`);
  await site.worker();
  expect(await read('/services/plumber/nasr-city')).toContain('<a href="/workers/');
});

test('portfolios', async () => {
  const [customer, worker] = await customerAndWorker();
  const own = await addToPortfolio(worker);
  const { job, photo } = await showJob(site, customer, worker);
  await customer.call(`PUT /api/favourites/workers/${worker.id}`);
  expect(await itemsAt(customer, '/api/favourites/workers')).toMatchObject([{ portfolio: { count: 2 } }]);
  expect(await itemsAt(customer, '/api/Account/photo-consents')).toMatchObject([{ id: job.id }]);
  expect(await statusAt(photo.url)).toBe(200);

  await job.move(customer, 'portfolio/withdraw');
  expect(await statusAt(photo.url)).toBe(404);
  expect(await site.guest.call(`GET /api/workers/${worker.id}/portfolio`)).toMatchObject([{ id: own.id }]);
});

test('privacy', async () => {
  const [customer, worker] = await customerAndWorker();
  const job = await site.finish(customer, worker, { rating: 4, comment: 'كويس' });
  expect((await customer.call('GET /api/Account/export')).includes('data.json')).toBe(true);
  await customer.call('POST /api/Account/deletion', { password: PASSWORD });
  expect(await statusAt('/api/Account/profile', customer)).toBe(401);
  expect((await job.view(worker)).rating).toMatchObject({ rating: 4, comment: null });
});

test('coming-back', async () => {
  const [customer, worker, paint] = [await site.customer(), await site.worker(), await site.product()];
  const { job, address } = await correctedHome(site, customer, worker);
  await (await site.order(customer, [[paint, 2, 'درجة 204']])).deliver();
  expect(await itemsAt(customer, `/api/homes/address-${address.id}/log`)).toMatchObject([
    { job: { requestId: job.id, worker: { id: worker.id } } },
    { products: [{ quantity: 2, note: 'درجة 204', variant: [] }] },
  ]);
  expect(await customer.call(`GET ${job.path}/again`)).toMatchObject({ workerObstacle: null, price: 300 });

  await customer.call(`PUT ${job.path}/reminder`, { everyMonths: 1 });
  expect(await customer.call('GET /api/reminders')).toMatchObject([{ everyMonths: 1, requestIds: [job.id] }]);
});

test('addresses', async () => {
  const customer = await site.customer();
  const { id: districtId } = await site.district('Nasr City');
  for (const street of ['الأول', 'التاني', 'الأول'])
    await site.post(customer, { districtId, address: street, addressParts: { street } });
  const { saved } = await customer.call('GET /api/Account/addresses');
  expect(saved).toMatchObject([{ street: 'الأول', area: 'مدينة نصر' }, { street: 'التاني' }]);
});

test('profile', async () => {
  const customer = await site.customer();
  await customer.call('PUT /api/Account/profile', form({ city: 'الجيزة', profileImage: jpeg }));
  const { city, profileImage } = await customer.call('GET /api/Account/profile');
  expect([city, await statusAt(profileImage)]).toEqual(['EG-GZ', 200]);
});

test('promotions', async () => {
  const worker = await site.worker();
  const shown = () => itemsAt(site.guest, `/api/promotions?workerId=${worker.id}`);
  await worker.call('POST /api/promotions', site.promotionForm({ price: 150.5 }));
  expect(await shown()).toMatchObject([{ price: 150.5 }]);
  await site.pass(8 * DAY);
  expect(await shown()).toEqual([]);
});

async function bookMoveAndReplace() {
  const [item, district] = [await site.menuItem({ nameAr: 'تغيير عوامة' }), await site.district('Kom Ombo')];
  const [customer, first] = [await site.customer(), await site.bookableWorker({ district: district })];
  const job = await site.bookFromMenu(customer, item, { districtId: district.id });
  const second = await site.bookableWorker({ district: district });
  await job.move(customer, 'move', { startsAt: site.timeIn(4, '12:30') });
  await job.move(first, 'give-up', { reason: 'ظرف' });
  expect(await job.view()).toMatchObject({ workerId: second.id, items: [{ unitPrice: 250 }], preferredTime: '12:30' });
}

test('requests', async () => {
  const [customer, worker] = [await site.customer(), await site.worker({ city: 'Qena' })];
  const [accepted, forgotten] = [await site.post(customer, { city: 'Qena' }), await site.post(customer)];
  expect(await worker.notices(accepted.link)).toHaveLength(1);
  const offer = await accepted.offer(worker, 350.25);
  expect(await accepted.accept(offer)).toMatchObject({ workerId: worker.id, price: 350.25 });
  await site.pass(5 * DAY);
  expect((await forgotten.view()).status).toBe('expired');

  const project = await site.bookProject(customer, await site.painter(), { amounts: [600.5, 400] });
  await project.deliver(0);
  await site.pass(7 * DAY);
  expect(await project.stop()).toMatchObject({ status: 'completed', price: 600.5, staging: { isStopped: true } });

  const hurghada = await site.district('Hurghada');
  const [first, second] = [await site.availableWorker(hurghada), await site.availableWorker(hurghada)];
  const call = await site.callUrgently(customer, hurghada);
  await call.move(first, 'confirm', { etaMinutes: 20 });
  await call.move(first, 'give-up', { reason: 'ظرف' });
  await site.pass(5 * MINUTE);
  expect([await call.rings(second), await call.progress()]).toMatchObject([true, { isOperatorAlerted: true }]);
  expect((await call.move(customer, 'ask-for-offers')).kind).toBe('offers');
  await bookMoveAndReplace();
});

test('reviews', async () => {
  const [customer, worker] = await customerAndWorker();
  for (const rating of [5, 4]) await site.finish(customer, worker, { rating });
  expect(await site.guest.call(`GET /api/workers/${worker.id}`)).toMatchObject({ rating: 4.5, ratingCount: 2 });

  const rated = await ratedJob(site, customer, worker, { tags: ['leftClean'] });
  await worker.call(`POST /api/ratings/${rated.id}/answer`, { answer: 'شكرًا' });
  expect((await rated.job.view()).rating).toMatchObject({ tags: ['leftClean'], photos: rated.photos, answer: 'شكرًا' });
  expect(await site.guest.call(`GET /api/workers/${worker.id}/facts`)).toEqual({
    facts: { arrivedOnTime: null, keptToPrice: { count: 3, total: 3 }, hiredAgain: { count: 1, total: 1 } },
    tags: { onTime: 0, keptPrice: 0, leftClean: 1 },
  });

  const { id } = await site.product();
  await customer.call(`PUT /api/products/${id}/rating`, { rating: 3, comment: 'مقبول' });
  expect(await itemsAt(site.guest, `/api/products/${id}/ratings`)).toMatchObject([{ rating: 3, comment: 'مقبول' }]);
});

test('settings', async () => {
  await site.asAdmin('PUT /api/admin/settings', { contactPhone: '١٩٩٩٩' });
  await site.asAdmin('PUT /api/admin/pages/terms', { textAr: 'شروط {site}', textEn: 'Terms' });
  expect((await site.guest.call('GET /api/site')).contactPhone).toBe('19999');
  expect((await site.guest.call('GET /api/pages/terms')).text).toBe('شروط تعامل');
});

test('timeline', async () => {
  const [customer, worker] = await customerAndWorker();
  const job = await site.book(customer, worker);
  await site.pass(MINUTE);
  const { timeline } = await job.move(customer, 'complete');
  expect(timeline.map(({ kind }) => kind)).toEqual(['posted', 'booked', 'completed']);
  expect(timeline.at(-1).at).toBe(site.now().toISOString());
});

test('trades', async () => {
  await site.asAdmin('POST /api/admin/services', form({ nameAr: 'حدّاد', nameEn: 'Smith', inspectionFee: 120 }));
  expect((await site.guest.call('GET /api/Service/all')).at(-1)).toMatchObject({ slug: 'smith', inspectionFee: 120 });
});

test('workers', async () => {
  const worker = await site.worker();
  await worker.call('PUT /api/Account/work', { serviceIds: [1, 2], cities: ['Cairo', 'Luxor'], experience: 8 });
  expect(await itemsAt(site.guest, '/api/workers?city=Luxor&serviceId=2')).toMatchObject([{ id: worker.id }]);
  await site.finish(await site.customer(), worker, { price: 200.5 });
  expect(await worker.call('GET /api/Account/statistics')).toMatchObject({ ordersCount: 1, totalRevenue: 200.5 });

  const [dokki, zamalek] = [await site.district('Dokki'), await site.district('Zamalek')];
  await worker.call('PUT /api/Account/reach', { districtId: dokki.id, radiusKm: 5 });
  const near = await site.post(await site.customer(), { districtId: zamalek.id, serviceName: 'Electrician' });
  const distanceKm = expect.any(Number);
  expect(await itemsAt(worker, '/api/requests?tab=offers')).toContainEqual(
    expect.objectContaining({ id: near.id, distanceKm }),
  );
  expect((await itemsAt(site.guest, `/api/workers?districtId=${zamalek.id}`))[0]).toMatchObject({
    id: worker.id,
    distanceKm,
  });
  expect(await worker.notices(near.link)).toEqual(['requestMatches']);
});
