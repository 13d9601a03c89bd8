import { expect, test } from 'vitest';
import { DAY } from '../contract/rules/cairo-time.ts';
import { newIdNumber, PASSWORD, registration } from './testing/people.ts';
import { raceOn, statusesOf } from './testing/race.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();

const race = raceOn(site);

const accept =
  (customer, offer, headers = {}) =>
  () =>
    customer.send(
      `POST /api/offers/${offer.id}/accept`,
      { price: 300, paymentMethod: 'cash', offerVersion: 1 },
      headers,
    );

test('of simultaneous accepts, from any number of tabs, exactly one wins', async () => {
  const customer = await site.customer();
  const job = await site.post(customer);
  const offers = [];
  for (let count = 0; count < 3; count += 1) offers.push(await job.offer(await site.worker()));

  expect(
    statusesOf(
      await race(
        'requests',
        [...offers, ...offers].map((offer) => accept(customer, offer)),
      ),
    ),
  ).toEqual([200, 409, 409, 409, 409, 409]);
  expect((await job.offers()).map(({ status }) => status).toSorted()).toEqual([
    'setAside',
    'setAside',
    'waitingForExecution',
  ]);
  expect(await site.db.selectFrom('jobs').select('id').where('requestId', '=', job.id).execute()).toHaveLength(1);
});

test('an offer that changes as it is accepted is not booked at the old version', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.post(customer);
  const offer = await job.offer(worker);
  const [changed, accepted] = await race('offers', [
    () => worker.send(`POST ${job.path}/offers`, { message: 'أغلى', price: 900 }),
    accept(customer, offer),
  ]);
  expect([changed.statusCode, accepted.code]).toEqual([200, 'offer.changed']);
});

test('a completion that meets the worker giving up has one winner', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.book(customer, worker);
  const answers = await race('requests', [
    () => customer.send(`POST ${job.path}/complete`),
    () => worker.send(`POST ${job.path}/give-up`, { reason: 'ظرف' }),
  ]);
  expect(statusesOf(answers)).toEqual([200, 409]);
});

test('of two bookings of one worker for one hour, made at once, the second warns of the clash', async () => {
  const worker = await site.worker();
  const accepts = [];
  for (const customer of [await site.customer(), await site.customer()])
    accepts.push(accept(customer, await (await site.post(customer)).offer(worker)));
  await race('request_events', accepts);
  expect((await worker.notices()).filter((kind) => kind === 'clash')).toHaveLength(1);
});

test('a double tap on a rating counts once', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.finish(customer, worker);
  const rate = () => customer.send(`POST ${job.path}/rating`, { rating: 5 });
  expect(statusesOf(await race('reviews', [rate, rate]))).toEqual([200, 409]);
  expect((await site.guest.call(`GET /api/workers/${worker.id}`)).ratingCount).toBe(1);
});

test('a request sent three times at once under one key is posted once', async () => {
  const customer = await site.customer();
  const post = () => customer.send('POST /api/requests', site.requestForm(), { 'idempotency-key': 'one' });
  const answers = await race('requests', [post, post, post]);
  expect([new Set(answers.map(({ data }) => data.id)).size, (await customer.call('GET /api/requests')).total]).toEqual([
    1, 1,
  ]);
});

test('two accounts with one national ID are not both approved', async () => {
  const idNumber = newIdNumber();
  const [admin, ...twins] = [
    await site.admin(),
    await site.applicant({ idNumber }),
    await site.applicant({ idNumber }),
  ];
  expect(
    statusesOf(
      await race(
        'id_number_claims',
        twins.map(
          ({ id }) =>
            () =>
              admin.send(`POST /api/admin/workers/${id}/approve`),
        ),
      ),
    ),
  ).toEqual([200, 409]);
});

test('simultaneous guesses share the five tries of a code', async () => {
  const { email } = await site.guest.call('POST /api/Account/Register', registration());
  const otp = (await site.codeFor(email)) === '000000' ? '000001' : '000000';
  const guess = () => site.guest.send('POST /api/Account/verify-email-otp', { email, otp });
  expect(statusesOf(await race('codes', Array(7).fill(guess)))).toEqual([400, 400, 400, 400, 400, 429, 429]);
});

test('a login with the old password does not outlive a reset that it meets', async () => {
  const { email } = await site.customer();
  const device = site.client();
  await device.call('POST /api/Account/forgetPassword', { email });
  await device.call('POST /api/Account/verfiyOtp', { email, otp: await site.codeFor(email) });

  const answers = await race('logins', [
    () =>
      device.send('PUT /api/Account/resetPassword', {
        email,
        password: 'a new password',
        confirmPassword: 'a new password',
      }),
    () => site.guest.send('POST /api/Account/login', { email, password: PASSWORD }),
  ]);
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 401]);
});

test('a price that is confirmed just ahead of its deadline does not lapse', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.post(customer);
  await job.accept(await job.offer(worker), { price: 200 });
  await race('jobs', [() => worker.send(`POST ${job.path}/confirm`), () => site.pass(DAY)]);
  expect(await job.view()).toMatchObject({ status: 'waitingForExecution', priceConfirmed: true });
});
