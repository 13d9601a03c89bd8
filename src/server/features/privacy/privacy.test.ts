import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { connect } from '../../testing/hub.ts';
import { newIdNumber, PASSWORD } from '../../testing/people.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { exportOf, searchOf } from '../../testing/privacy.ts';
import { signUpByApi } from '../../testing/sign-up.ts';
import { siteForFile } from '../../testing/site.ts';
import { sound } from '../../testing/sounds.ts';
import { notify } from '../notifications/notify.ts';
import { rateProduct } from '../reviews/product-reviews.ts';

// Signing up leaves data of its own, which a deletion must erase too.
const site = siteForFile({}, { signUp: signUpByApi });

const deleteAccount = (person, password = PASSWORD) => person.send('POST /api/Account/deletion', { password });
const obstaclesOf = async (person) => (await person.call('GET /api/Account/deletion')).obstacles;

const tablesHolding = searchOf(site);

/** A customer and a worker who have used every feature. Each puts a mark in all that they type, for a test to search for. */
async function useEveryFeature(customerMark, workerMark, phones) {
  const idNumber = newIdNumber();
  const customer = await site.customer({
    displayName: `${customerMark} علي`,
    email: `${customerMark}@example.com`,
    phone: phones[0],
    area: customerMark,
  });
  const worker = await site.worker({
    displayName: workerMark,
    email: `${workerMark}@example.com`,
    phone: phones[1],
    area: workerMark,
    idNumber,
  });
  const upload = async (person, path, file) => (await person.call(`POST /api/${path}`, form({ file }))).id;
  const record = (person) => upload(person, 'voice-notes', sound());
  await customer.call('PUT /api/Account/profile', form({ profileImage: jpeg, address: customerMark }));
  await customer.call('POST /api/Account/addresses', { city: 'Cairo', area: customerMark, street: customerMark });
  await worker.call('PUT /api/Account/profile', form({ profileImage: jpeg }));
  await worker.call('PUT /api/Account/work', { experience: 3, bio: workerMark, serviceIds: [1], cities: ['Cairo'] });
  const promotion = await worker.call(
    'POST /api/promotions',
    form(site.promotionForm({ title: workerMark, image: jpeg })),
  );
  await customer.call(`PUT /api/favourites/workers/${worker.id}`);

  const markedFields = {
    userName: customerMark,
    phone: phones[0],
    area: customerMark,
    address: customerMark,
    description: customerMark,
    notes: customerMark,
  };
  const photoIds = [await upload(customer, 'requests/photos', jpeg)];
  const job = await site.post(customer, { ...markedFields, photoIds, voiceNoteId: await record(customer) });
  const materials = [{ productId: (await site.product()).id, quantity: 1, note: workerMark }];
  await job.accept(await job.offer(worker, 300, { message: workerMark, materials, voiceNoteId: await record(worker) }));
  await job.move(worker, 'extras', {
    reason: workerMark,
    amount: 5,
    materials,
    photoId: await upload(worker, 'requests/photos', jpeg),
  });
  await job.move(worker, 'finished');
  await job.move(customer, 'not-finished', { reason: customerMark });
  await job.move(customer, 'report', { reason: customerMark });
  await job.move(customer, 'complete');
  await job.move(customer, 'rating', { rating: 4, comment: customerMark });
  const dropped = await site.book(customer, worker, markedFields);
  await dropped.move(worker, 'give-up', { reason: workerMark });
  await dropped.move(customer, 'cancel', { reason: customerMark });

  const { chatId } = await customer.call('POST /api/Chat/start', { receiverId: worker.id });
  for (const [from, to, text] of [
    [worker, customer, workerMark],
    [customer, worker, customerMark],
  ]) {
    const image = await from.call('POST /api/Chat/upload', form({ file: jpeg }));
    await (
      await connect(site, from)
    ).say({ chatId, receiverId: to.id }, text, { image, voiceNoteId: await record(from) });
    await from.call('POST /api/contact', { name: text, email: from.email, message: text });
  }
  const [rating] = (await customer.call('GET /api/ratings')).items;
  for (const [reporter, author, flag] of [
    [customer, worker, { kind: 'promotion', subjectId: promotion.id, reason: customerMark }],
    [worker, customer, { kind: 'rating', subjectId: rating.id, reason: workerMark }],
  ]) {
    const { id } = await reporter.call('POST /api/flags', flag);
    expect([await obstaclesOf(author), (await site.asAdmin(`GET /api/admin/people/${author.id}`)).obstacles]).toEqual([
      [],
      ['complaint'],
    ]);
    await site.asAdmin(`POST /api/admin/flags/${id}/decide`, { outcome: 'kept', note: 'لا مخالفة' });
  }
  await site.asAdmin(`POST /api/admin/requests/${(await site.post(customer)).id}/cancel`, { reason: customerMark });

  const product = await site.product();
  await site.asAdmin('PUT /api/admin/shop-settings', { transferDetails: 'shop@instapay' });
  const delivery = {
    fullName: customerMark,
    email: customer.email,
    phone: phones[0],
    shippingAddress: customerMark,
    city: customerMark,
  };
  const order = await site.order(customer, [[product, 2, customerMark]], {
    ...delivery,
    paymentMethod: 'bankTransfer',
  });
  await order.byBuyer('receipt', form({ file: jpeg }));
  await order.byAdmin('confirm-transfer');
  await order.deliver();
  const { returns } = await order.byBuyer('returns', {
    productId: product.id,
    quantity: 1,
    reason: 'faulty',
    note: customerMark,
  });
  await site.asAdmin(`POST /api/admin/returns/${returns[0].id}/refuse`, { reason: 'سليم' });
  await customer.call(`PUT /api/products/${product.id}/rating`, { rating: 5, comment: customerMark });
  await site.settle();
  return { customer, worker, job, order, chatId, idNumber };
}

/** How many of an export's files are still in the file store. */
async function countStored(files) {
  await site.settle();
  const paths = Object.keys(files).map((path) => path.replace(/^(id-images.*)webp$/, '$1sealed'));
  return (await Promise.all(paths.map((path) => site.app.runtime.files.read(path)))).filter(Boolean).length;
}

test('a customer exports all personal data, and deletion erases it while the jobs and orders remain', async () => {
  const { customer, worker, job, order, chatId } = await useEveryFeature('zubaida', 'qasim', [
    '01277700011',
    '01277700022',
  ]);
  const { data, text, files } = await exportOf(customer);
  expect(data).toMatchObject({
    account: { email: customer.email, phone: '+201277700011' },
    consents: [{ page: 'conduct' }, { page: 'terms' }, { page: 'privacy' }],
    requests: [{ description: 'zubaida', price: 300 }, { status: 'cancelled' }, { status: 'cancelled' }],
    bookingTerms: [{ description: 'zubaida', address: 'zubaida' }, { phone: '+201277700011' }],
    visits: [{ progress: 'arrived' }, { progress: 'booked' }],
    cases: [{ reason: 'zubaida' }],
    addresses: [{ street: 'zubaida' }],
    orders: [{ total: 200 }],
    messages: [
      { content: 'qasim', isOwn: false },
      { content: 'zubaida', isOwn: true },
    ],
    knownDevices: [{ lastSeenAt: expect.any(String) }],
    filesLeftOut: [],
  });
  expect(data.messagesFromSite[0]).toMatchObject({ purpose: 'verifyEmail', recipient: customer.email, state: 'sent' });
  expect(text).not.toMatch(/argon2|1277700022|qasim@/);
  const folders = Object.keys(files).map((path) => path.split('/')[0]);
  expect(folders).toEqual(['avatars', 'receipts', 'request-photos', 'chat-images', 'voice-notes', 'voice-notes']);
  expect([(await tablesHolding('zubaida')).length > 10, await countStored(files)]).toEqual([true, 6]);

  expect((await deleteAccount(customer, 'not the password')).errors).toHaveProperty('password');
  expect((await deleteAccount(customer)).statusCode).toBe(200);
  expect((await site.mailsTo(customer.email)).at(-1).subject).toContain('اتحذف');
  // The counter of an email's wrong codes outlives the account by a day at most.
  await site.pass(DAY);

  expect([await tablesHolding('zubaida'), await tablesHolding('1277700011'), await countStored(files)]).toEqual([
    [],
    [],
    0,
  ]);
  expect((await customer.send('GET /api/Account/profile')).statusCode).toBe(401);
  expect(await job.view(worker)).toMatchObject({
    status: 'completed',
    price: 300,
    rating: { rating: 4, comment: null },
  });
  expect(await site.asAdmin(`GET ${order.path}`)).toMatchObject({ total: 200, state: 'EG-C', receiptUrl: null });
  expect((await worker.call(`GET /api/Chat/get-messages/${chatId}`)).map(({ content }) => content)).toEqual(['qasim']);
  expect(await site.db.selectFrom('knownDevices').selectAll().where('userId', '=', customer.id).execute()).toEqual([]);
  expect((await site.customer({ email: customer.email })).id).not.toBe(customer.id);
});

test('a worker exports and erases personal data too, and may register again with the same ID', async () => {
  const { customer, worker, job, idNumber } = await useEveryFeature('shadia', 'barakat', [
    '01277700033',
    '01277700044',
  ]);
  const waiting = await site.post(await site.customer());
  await waiting.offer(worker);
  const hours = { week: [{ day: 1, from: '09:00', to: '18:00' }], daysOff: [site.dayIn(9)], takesMenuJobs: true };
  await worker.call('PUT /api/Account/hours', hours);
  const { data, text, files } = await exportOf(worker);
  expect(data).toMatchObject({
    work: { idNumber, bio: 'barakat' },
    hours,
    cases: [{ reason: null }],
    promotions: [{ price: 200 }],
  });
  expect(text).not.toMatch(/1277700033|shadia@/);
  const [, idPicture] = Object.entries(files).find(([path]) => path.startsWith('id-images/'));
  expect((await sharp(idPicture).metadata()).format).toBe('webp');

  expect((await deleteAccount(worker)).statusCode).toBe(200);
  await site.pass(DAY);
  expect([await countStored(files), await tablesHolding('barakat'), await tablesHolding('1277700044')]).toEqual([
    0,
    [],
    [],
  ]);
  expect(await site.db.selectFrom('calendars').selectAll().where('workerId', '=', worker.id).execute()).toEqual([]);
  expect(await job.view(customer)).toMatchObject({ status: 'completed', worker: { isActive: false, phone: null } });
  expect((await waiting.offers())[0].status).toBe('withdrawn');
  expect((await site.guest.send(`GET /api/workers/${worker.id}`)).statusCode).toBe(404);
  expect((await site.logIn((await site.worker({ idNumber })).email)).id).not.toBe(worker.id);
});

test('an open job, order, debt or complaint prevents deletion, and so does being the last admin', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
  const job = await site.book(customer, worker);
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 0 });
  const order = await site.order(customer, [[await site.product(), 1]]);
  expect([await obstaclesOf(customer), await obstaclesOf(worker)]).toEqual([['job', 'order'], ['job']]);
  expect(await deleteAccount(customer)).toMatchObject({
    code: 'account.stillOpen',
    data: { obstacles: ['job', 'order'] },
  });

  await job.move(customer, 'complete');
  await order.byBuyer('cancel');
  expect([await obstaclesOf(customer), await obstaclesOf(worker)]).toEqual([[], ['debt']]);
  await job.move(customer, 'report', { reason: 'رجع ينقّط' });
  expect([await obstaclesOf(customer), await obstaclesOf(worker)]).toEqual([['complaint'], ['debt', 'complaint']]);
  expect((await deleteAccount(await site.admin())).data.obstacles).toEqual(['lastAdmin']);
});

test('an admin exports and deletes only a suspended account, whose ID number stays barred', async () => {
  const [admin, idNumber] = [await site.admin(), newIdNumber()];
  const worker = await site.worker({ idNumber });
  const path = `/api/admin/people/${worker.id}`;
  for (const route of [`DELETE ${path}`, `GET ${path}/export`, `DELETE /api/admin/people/${admin.id}`])
    expect((await admin.send(route)).code).toBe('account.notSuspended');

  await site.suspend(worker, 'nasb');
  expect((await exportOf(admin, `GET ${path}/export`)).data).not.toHaveProperty('messages');
  await admin.call(`DELETE ${path}`);
  expect([(await admin.send(`GET ${path}`)).statusCode, await tablesHolding('nasb')]).toEqual([404, []]);
  const again = await site.applicant({ idNumber });
  expect((await admin.send(`POST /api/admin/workers/${again.id}/approve`)).code).toBe('verification.idNumberTaken');
});

test('a worker cannot delete the account until the last warranty has ended', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.post(customer);
  await job.accept(await job.offer(worker, 300, { warrantyDays: 7 }));
  await job.move(customer, 'complete');
  await site.pass(7 * DAY);
  expect(await obstaclesOf(worker)).toEqual(['warranty']);
  await site.pass(DAY);
  expect(await obstaclesOf(worker)).toEqual([]);
});

test('deleting a worker whose offer lost removes only the notices that name that worker', async () => {
  const [customer, loser, winner] = [
    await site.customer(),
    await site.worker({ displayName: 'راحل' }),
    await site.worker({ displayName: 'باقٍ' }),
  ];
  const job = await site.post(customer);
  await job.offer(loser);
  await job.accept(await job.offer(winner));
  await site.settle();
  const noticesOf = async (person) => JSON.stringify(await person.call('GET /api/notifications'));
  const winnersNotices = await noticesOf(winner);
  expect([winnersNotices, await noticesOf(customer)]).toEqual([
    expect.stringContaining(`/Offers/${job.id}`),
    expect.stringContaining('راحل'),
  ]);

  await deleteAccount(loser);
  expect(await noticesOf(winner)).toBe(winnersNotices);
  expect(await noticesOf(customer)).toContain('باقٍ');
  expect(await noticesOf(customer)).not.toContain('راحل');
});

test('what a slow call writes after the account is deleted is erased too', async () => {
  const customer = await site.customer();
  const { id: productId } = await site.product();
  await deleteAccount(customer);
  await site.context().transaction((tx) => rateProduct(tx, customer, productId, { rating: 5, comment: 'latecomer' }));
  expect(await tablesHolding('latecomer')).toEqual(['product_reviews']);
  await site.pass(DAY);
  expect(await tablesHolding('latecomer')).toEqual([]);
});

test("a deleted worker's settlement cannot be voided, and a notice to that worker causes no error", async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
  await (await site.book(customer, worker)).move(customer, 'complete');
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 0 });
  await site.asAdmin(`POST /api/admin/statements/${worker.id}/settlements`, { amount: 30, method: 'cash' });
  const { items } = await worker.call('GET /api/Account/statement/lines');
  await deleteAccount(worker);

  const { id } = items.find(({ settlement }) => settlement).settlement;
  const refusal = await (await site.admin()).send(`POST /api/admin/settlements/${id}/void`, { reason: 'خطأ' });
  expect(refusal.code).toBe('account.closed');
  await site.context().transaction((tx) => notify(tx, [worker.id], 'settlementVoided', '/statement'));
  await site.settle();
  expect(site.errors).toEqual([]);
});
