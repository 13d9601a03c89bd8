import { expect, test } from 'vitest';
import { connect, eventually, pairOn } from '../../testing/hub.ts';
import { newEmail, PASSWORD } from '../../testing/people.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com' });

const logIn = (email, password = PASSWORD) =>
  site.guest.send('POST /api/Account/login', { email, password }, { 'accept-language': 'en' });
const found = async (query) =>
  (await site.asAdmin(`GET /api/admin/people?${new URLSearchParams(query)}`)).items.map(({ id }) => id);

test('people are found by part of a name, an email or a phone, however it is typed', async () => {
  const person = await site.customer({ displayName: 'أسامة يحيى', email: 'osama@found.example', phone: '01555512399' });
  await site.customer();
  for (const q of ['اسامه يحيي', ' OSAMA@found', '٠١٥٥٥٥١٢٣٩٩', '+20 155 551 2399', '0020155551', '12399'])
    expect([q, await found({ q })]).toEqual([q, [person.id]]);
  expect([await found({ q: '%' }), await found({ q: 'osama', show: 'Worker' })]).toEqual([[], []]);
});

test("suspension withdraws a worker's offers, reopens the booked requests, and declines a direct request", async () => {
  const [customer, worker, rival] = [await site.customer(), await site.worker(), await site.worker()];
  const offered = await site.post(customer);
  await offered.offer(worker);
  const booked = await site.post(customer);
  await booked.offer(rival);
  await booked.accept(await booked.offer(worker));
  await booked.move(customer, 'report', { reason: 'ما جاش' });
  const direct = await site.post(customer, { workerId: worker.id, paymentMethod: 'cash' });
  const finished = await site.book(customer, worker);
  await finished.move(worker, 'finished');

  expect(await site.suspend(worker)).toMatchObject({ suspension: { reason: 'شكاوى متكررة' }, openRequestCount: 1 });

  const statuses = async (job) => (await job.offers()).map(({ status }) => status);
  expect([await statuses(offered), await statuses(booked)]).toEqual([['withdrawn'], ['pending', 'withdrawn']]);
  expect(await booked.view()).toMatchObject({ status: 'pending', workerId: null });
  expect((await direct.view()).isDeclined).toBe(true);
  const told = async (job) =>
    (await customer.notices(job.link)).filter((kind) => /Withdrawn|Removed|Declined/.test(kind));
  expect([await told(offered), await told(booked), await told(direct)]).toEqual([
    ['offerWithdrawn'],
    ['workerRemoved'],
    ['directDeclined'],
  ]);

  // The case was about the suspended worker, and does not hold up the next job.
  expect(await booked.accept((await booked.offers())[0])).toMatchObject({ workerId: rival.id, hasOpenCase: false });
  expect(await finished.move(customer, 'complete')).toMatchObject({ status: 'completed', worker: { isActive: false } });
});

test('a suspended worker is listed nowhere, is told why, and loses nothing once restored', async () => {
  const worker = await site.worker({ city: 'Aswan' });
  await worker.call('POST /api/promotions', site.promotionForm());
  const presence = async () => [
    (await site.guest.call('GET /api/workers?city=Aswan')).total,
    (await site.guest.call('GET /api/promotions?city=Aswan')).total,
    (await site.guest.call('GET /api/workers/matching?serviceId=1&city=Aswan&minRating=1&maxRating=5')).count,
    (await site.guest.send(`GET /api/workers/${worker.id}`)).statusCode,
  ];
  await site.suspend(worker, 'إساءة <b>لعميل</b>');

  expect(await presence()).toEqual([0, 0, 0, 404]);
  expect((await worker.send('GET /api/Account/profile')).statusCode).toBe(401);
  expect(await logIn(worker.email)).toMatchObject({
    code: 'auth.suspended',
    message: expect.stringContaining('إساءة <b>لعميل</b>'),
  });
  // The reason is for the owner alone.
  expect((await logIn(worker.email, 'not the password')).code).toBe('auth.wrongCredentials');
  expect((await site.mailsTo(worker.email)).at(-1).text).toContain('إساءة <b>لعميل</b>');
  expect(await found({ show: 'suspended' })).toContain(worker.id);

  await site.asAdmin(`POST /api/admin/people/${worker.id}/restore`);
  expect(await presence()).toEqual([1, 1, 1, 200]);
  expect((await logIn(worker.email)).data.isWorkerApproved).toBe(true);
  expect((await (await site.admin()).send(`POST /api/admin/people/${worker.id}/restore`)).code).toBe(
    'account.notSuspended',
  );
});

test("suspension cancels a customer's requests, ends the hub connection, and closes the chats", async () => {
  const { customer, worker, workerChat, path } = await pairOn(site);
  const [open, booked] = [await site.post(customer), await site.book(customer, worker)];
  await open.offer(worker);
  const [customerHub, workerHub] = [await connect(site, customer), await connect(site, worker)];
  await site.suspend(customer);

  expect([(await open.view(worker)).status, (await booked.view(worker)).status]).toEqual(['cancelled', 'cancelled']);
  expect((await worker.notices(booked.link))[0]).toBe('jobCancelled');
  await eventually(() => expect(customerHub.connection.state).not.toBe('Connected'));
  expect(await worker.call(`GET ${path}`)).toMatchObject({ isGone: true, canSend: false });
  await expect(workerHub.say(workerChat, 'أهلًا')).rejects.toThrow('account.closed');
});

test('a new admin sets a password by mail, and admins cannot suspend themselves', async () => {
  const [first, email] = [await site.admin(), newEmail()];
  const { id } = await first.call('POST /api/admin/admins', { name: 'ليلى', email });
  expect((await site.mailsTo(email))[0].text).toContain('https://example.com/forgot-password?next=%2Fadmin');
  expect((await first.send('POST /api/admin/admins', { name: 'ليلى', email })).errors).toHaveProperty('email');

  const device = site.client();
  await device.call('POST /api/Account/forgetPassword', { email });
  await device.call('POST /api/Account/verfiyOtp', { email, otp: await site.codeFor(email) });
  await device.call('PUT /api/Account/resetPassword', { email, password: PASSWORD, confirmPassword: PASSWORD });
  const second = await site.logIn(email);
  expect((await second.send(`POST /api/admin/people/${id}/suspend`, { reason: 'س' })).code).toBe(
    'account.ownSuspension',
  );

  await site.suspend(second);
  await site.applicant();
  expect((await second.send('GET /api/admin/people')).statusCode).toBe(401);
  expect(await site.db.selectFrom('notifications').select('id').where('userId', '=', id).execute()).toEqual([]);
});

test("an admin finds anyone's request, and cancels it with a reason", async () => {
  const [customer, worker] = [await site.customer(), await site.worker({ displayName: 'برعي عوض' })];
  const [job, other] = [await site.book(customer, worker), await site.post(customer)];
  const listed = async (query) =>
    (await site.asAdmin(`GET /api/admin/requests?${new URLSearchParams(query)}`)).items.map(({ id }) => id);
  expect([await listed({ q: 'برعى' }), await listed({ q: `#${job.id}` }), await listed({ userId: worker.id })]).toEqual(
    [[job.id], [job.id], [job.id]],
  );
  expect(await listed({ userId: customer.id, show: 'pending' })).toEqual([other.id]);

  expect((await site.asAdmin(`POST /api/admin/requests/${job.id}/cancel`, { reason: 'طلب وهمي' })).status).toBe(
    'cancelled',
  );
  expect([(await customer.notices(job.link))[0], (await worker.notices(job.link))[0]]).toEqual([
    'requestRemoved',
    'requestCancelled',
  ]);
});

test("a suspended worker's finished job reopens when the customer says that it is not finished", async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.book(customer, worker);
  await job.move(worker, 'finished');
  await site.asAdmin(`POST /api/admin/people/${worker.id}/suspend`, { reason: 'شكاوى' });
  await site.settle();
  expect((await job.view(customer)).status).toBe('waitingForExecution');
  await job.move(customer, 'not-finished', {});
  await site.settle();
  expect((await job.view(customer)).status).toBe('pending');
});
