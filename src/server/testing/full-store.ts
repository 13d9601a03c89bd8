// A small store with rows in every table and a file of every kind, for backups and for the fixtures of releases.
import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { takeCards } from './cards.ts';
import { slotsOf } from './merchant/delivery-slots.ts';
import { makeFamily } from './merchant/families.ts';
import { counter } from './merchant/delivery-fees.ts';
import { makeCoupon } from './merchant/coupons.ts';
import { correctedHome } from './hiring/coming-back.ts';
import { dispatching } from './hiring/dispatch.ts';
import { addToPortfolio, showJob } from './hiring/portfolios.ts';
import { hubOf } from './hub.ts';
import { PASSWORD, registration } from './people.ts';
import { enrol } from './phones/enrolments.ts';
import { ratedJob } from './hiring/ratings.ts';
import { form, jpeg } from './pictures.ts';
import { sendRun } from './merchant/runs.ts';
import { sound } from './sounds.ts';
import { withTotp } from './totp.ts';
import { reportedAbsence } from './hiring/visits.ts';

/** Characters that are known to break database dumps. */
const AWKWARD = 'سطر "أول"\nو\\N {a,b} NULL \'تاني\' 🔧';

/**
 * The site needs `hasPhones`. Its logins fill `known_devices`, its mail `outgoing_messages`, and a wrong code `counters`.
 * Ends by stopping the site's queue, so that a mail is left waiting. `awaitingMail` is its recipient.
 */
export async function fillStore(site) {
  const cards = await takeCards(site);
  const [customer, worker] = [await site.customer(), await site.worker()];
  const product = await fillShop(site, customer, cards);
  await fillJobs(site, customer, worker, product);
  await fillProject(site);
  await fillChat(site, customer, worker);
  await fillPortfolio(site, customer, worker);
  await fillConsole(site, customer, worker);
  await fillCalendar(site);
  await fillRuns(site);
  await fillUrgentCalls(site);
  await fillDispatch(site);
  await fillHomeLog(site);
  await fillNumbers(site, worker);

  await customer.call('PUT /api/Account/profile', form({ profileImage: jpeg }));
  await customer.call(`PUT /api/favourites/workers/${worker.id}`);
  await customer.call('PUT /api/notifications/settings', { email: false });
  await site.settle();
  await customer.call('PUT /api/notifications/fcm', { fcmToken: 'a-device' });

  await site.app.runtime.queue.stop();
  const unverified = registration();
  await site.guest.call('POST /api/Account/Register', unverified);
  await site.guest.send('POST /api/Account/verify-email-otp', { email: unverified.email, otp: '000000' });
  return { customer, worker, awaitingMail: unverified.email };
}

async function fillShop(site, customer, cards) {
  const shipping = { shippingFee: 30, shippingFees: [{ state: 'Luxor', fee: 75.5 }] };
  await site.asAdmin('PUT /api/admin/shop-settings', {
    ...shipping,
    transferDetails: 'InstaPay: shop@example',
    instaPayAddress: 'shop@instapay',
    walletNumber: '01012345678',
  });
  await site.asAdmin('PUT /api/admin/delivery', { ...counter, stepFee: 7.5, floorFee: 5 });
  await site.asAdmin('PUT /api/admin/delivery/zones', { districtId: (await site.district('Helwan')).id, fee: 42.5 });
  const product = await site.product({
    descriptionAr: AWKWARD,
    discount: 12.5,
    availableQuantity: 20,
    brand: 'النيل',
    barcode: '0012345678905',
    purchaseCost: 61.5,
    quantityPrices: [{ minQuantity: 15, price: 80 }],
    saleStartsAt: '2020-01-01T00:00:00Z',
    saleEndsAt: '2090-01-01T00:00:00Z',
  });
  await site.asAdmin(`POST /api/admin/products/${product.id}/photos`, form({ file: jpeg }));

  const { usualSchedule, slot } = slotsOf(site);
  await usualSchedule();
  const timed = { deliverySlot: slot(2, 'morning'), note: AWKWARD };
  const byCard = await site.order(customer, [[product, 2]], { ...timed, paymentMethod: 'creditCard' });
  await cards.pay(byCard);
  await byCard.deliver();
  const { returns } = await byCard.byBuyer('returns', {
    productId: product.id,
    quantity: 1,
    reason: 'faulty',
    note: 'مكسور',
  });
  await site.asAdmin(`POST /api/admin/returns/${returns[0].id}/accept`, { restock: false });
  const byTransfer = await site.order(customer, [[product, 1]], { wayToPay: 'instaPay' });
  await byTransfer.byBuyer('receipt', form({ file: jpeg }));

  await makeFamily(site, [['{a,b} "NULL"'], ['3 لتر']]);

  await site.asAdmin(`PUT /api/admin/products/${product.id}/calculator`, { role: 'paint', contents: 2.75 });
  await site.asAdmin('PUT /api/admin/calculator-rates', { puttyKg: 0.625 });

  // A recount that leaves less on the shelf than is held, and an id that no row has any longer.
  const scarce = await site.product();
  const coupon = await makeCoupon(site, { categoryIds: [scarce.categoryId], maxUses: 5 });
  await site.order(customer, [[scarce, 5]], { couponCode: coupon.code });
  await scarce.recount(1);
  await site.asAdmin(`DELETE /api/admin/products/${(await site.product()).id}`);

  await customer.call(`PUT /api/products/${product.id}/rating`, { rating: 4, comment: 'كويس' });
  await customer.call(`PUT /api/favourites/products/${product.id}`);
  const unit = await site.asAdmin('POST /api/admin/units', { nameAr: 'متر مكعب', nameEn: 'cubic metre' });
  const sand = await site.product({ unitId: unit.id, quantityStep: 0.25, availableQuantity: 12.75 });
  await site.order(customer, [[sand, 1.25, AWKWARD]]);
  await site.fillCart(customer, [
    [product, 3],
    [sand, 0.5, 'ناعم'],
  ]);
  // The row that a killed import leaves behind.
  await site.db
    .insertInto('importProgress')
    .values({ done: 1, total: 2, updatedAt: new Date(0) })
    .execute();
  return product;
}

async function fillJobs(site, customer, worker, product) {
  const rating = await ratedJob(site, customer, worker, { comment: AWKWARD, tags: ['onTime', 'leftClean'] });
  await worker.call(`POST /api/ratings/${rating.id}/answer`, { answer: AWKWARD });

  const photo = await customer.call('POST /api/requests/photos', form({ file: jpeg }));
  const job = await site.post(customer, { photoIds: [photo.id] });
  const offer = await job.offer(worker, 350.25, { materials: [{ productId: product.id, quantity: 2 }] });
  await job.accept(offer, { materialProductIds: [product.id] });
  await job.move(worker, 'extras', { reason: 'محبس كمان', amount: 80 });
  await customer.call(`POST ${job.path}/payments`, { amount: 100 }, { 'idempotency-key': 'deposit' });
  await job.move(customer, 'report', { reason: 'اتأخر' });
  await job.move(customer, 'share');
  await reportedAbsence(site, customer, worker);

  // A row that refers to a later one in its own table.
  const dropped = await site.post(customer);
  await dropped.move(worker, 'decline');
  await site.db.updateTable('requests').set({ status: 'expired' }).where('id', '=', dropped.id).execute();
  await dropped.move(customer, 'repost', { serviceDate: site.requestForm().serviceDate, preferredTime: '12:00' });
}

async function fillProject(site) {
  const [customer, worker] = [await site.customer(), await site.painter()];
  const inspected = await site.project(customer);
  await inspected.accept(await inspected.offer(await site.painter(), 150, { isInspection: true }));

  const job = await site.bookProject(customer, worker, { exclusions: [AWKWARD] });
  const photo = await worker.call('POST /api/requests/photos', form({ file: jpeg }));
  await job.deliver(0, { photoIds: [photo.id] });
  await job.move(worker, 'extras', { reason: 'باب', items: site.quoteOf([250.5]).items, days: 1 });
  await job.move(customer, 'stop');
}

async function fillHomeLog(site) {
  const customer = await site.customer();
  const { job } = await correctedHome(site, customer, await site.worker());
  await customer.call(`PUT ${job.path}/reminder`, { month: 4 });
}

async function fillPortfolio(site, customer, worker) {
  await addToPortfolio(worker);
  await showJob(site, customer, worker);
  // A checked face, and another that waits to take its place.
  await worker.call('POST /api/Account/ids', form({ face: jpeg }));
  await site.asAdmin(`POST /api/admin/workers/${worker.id}/face/approve`, { version: 1 });
  await worker.call('POST /api/Account/ids', form({ face: jpeg }));
}

async function fillConsole(site, customer, worker) {
  await site.asAdmin('PUT /api/admin/settings/logo', form({ file: jpeg }));
  await site.asAdmin('PUT /api/admin/pages/terms', { textAr: AWKWARD, textEn: '# Terms' });
  await site.asAdmin(
    'POST /api/admin/services',
    form({ nameAr: 'حداد', nameEn: 'Smith', inspectionFee: 80, image: jpeg }),
  );
  await site.menuItem({
    ...(await site.asAdmin('POST /api/admin/menu/pictures', form({ file: jpeg }))),
    includesAr: AWKWARD,
    words: ['{a,b} "NULL"'],
    cityPrices: [{ city: 'Giza', price: 275.5 }],
    parts: [{ productId: (await site.product()).id, quantity: 2 }],
  });
  await site.guest.call('POST /api/contact', { name: 'هبة', phone: '01012345678', message: AWKWARD });

  const address = {
    city: 'Cairo',
    area: 'المعادي',
    street: 'شارع 9',
    landmark: 'جنب الفرن',
    lat: 29.9602,
    long: 31.2577,
  };
  await customer.call('POST /api/Account/addresses', address);

  const promotion = await worker.call('POST /api/promotions', form(site.promotionForm({ image: jpeg })));
  await customer.call('POST /api/flags', { kind: 'promotion', subjectId: promotion.id, reason: 'السعر غلط' });

  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 7.5 });
  await site.finish(customer, worker, { rating: 4 });
  await site.asAdmin(`POST /api/admin/statements/${worker.id}/settlements`, { amount: 10.25, method: 'cash' });
  await site.asAdmin('PUT /api/admin/commission-terms', { daysToPay: 10, debtLimit: 1 });
  await worker.call('POST /api/Account/statement/receipts', form({ file: jpeg, amount: 5 }));

  await site.asAdmin(`POST /api/admin/people/${worker.id}/notes`, { text: AWKWARD });
  await withTotp(site, await site.staff('finance'));
  await site.suspend(await site.customer());
  await (await site.customer()).call('POST /api/Account/deletion', { password: PASSWORD });
}

async function fillRuns(site) {
  const order = await site.order(await site.customer(), [[await site.product(), 1]]);
  const closed = await sendRun(site, [order]);
  await closed.courier.miss(order);
  await closed.move(`stops/${order.id}/bring-back`);
  await closed.move('close', { cashHandedIn: 0.5, note: AWKWARD });
  await sendRun(site, [order]);
}

async function fillCalendar(site) {
  const [item, district] = [await site.menuItem({ nameAr: 'تسليك حوض' }), await site.district('Maadi')];
  const hours = { daysOff: [site.dayIn(5)], pause: { backOn: site.dayIn(2) }, leftOutItemIds: [item.id + 1] };
  const worker = await site.bookableWorker({ district, hours });
  const items = [{ menuItemId: item.id, quantity: 1 }];
  await site.guest.call('POST /api/holds', { items, districtId: district.id, startsAt: site.timeIn(4, '10:00') });
  await site.bookFromMenu(await site.customer(), item);

  const [customer, { code }] = [await site.customer(), await makeCoupon(site, { purpose: 'menuJobs', percent: 100 })];
  const job = await site.bookFromMenu(customer, item, { couponCode: code, startsAt: site.timeIn(3, '14:00') });
  await job.move(customer, 'complete');
  await site.asAdmin(`POST /api/admin/statements/${worker.id}/payouts`, { amount: 12.5, method: 'cash' });
}

async function fillUrgentCalls(site) {
  const district = await site.district('Hurghada');
  await site.availableWorker(district);
  await site.callUrgently(await site.customer(), district);
}

async function fillDispatch(site) {
  const [request, far] = [await site.post(await site.customer()), await site.worker({ city: 'Aswan' })];
  const desk = dispatching(await site.staff('support'), request);
  await desk.act('widen', { workerIds: [far.id] });
  await request.view(far);
  await desk.assign(far);
}

async function fillNumbers(site, worker) {
  await site.phoneCustomer();
  await enrol(site);
  await worker.call('PUT /api/Account/reach', { districtId: (await site.district('Maadi')).id, radiusKm: 7.5 });

  const banned = await site.phoneCustomer();
  await site.suspend(banned);
  await (await site.askForCode(banned.phone)).verify({ isNewNumber: true, displayName: 'كريم' });
}

async function fillChat(site, customer, worker) {
  const { chatId } = await customer.call('POST /api/Chat/start', { receiverId: worker.id });
  const image = await customer.call('POST /api/Chat/upload', form({ file: jpeg }));
  const voice = await customer.call('POST /api/voice-notes', form({ file: sound() }));

  const hub = new HubConnectionBuilder()
    .withUrl(await hubOf(site), { accessTokenFactory: () => customer.token })
    .configureLogging(LogLevel.None)
    .build();
  const say = (...rest) => hub.invoke('SendMessage', chatId, customer.id, worker.id, ...rest);
  await hub.start();
  await say(AWKWARD, image, 30.044_412_345_678_9, 31.2357);
  await say('', null, null, null, 'once', voice.id);
  await hub.stop();
  await worker.call(`POST /api/Chat/conversations/${chatId}/report`, { reason: 'إزعاج' });
}
