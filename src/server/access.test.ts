// Every route, tried by everyone. A new route fails this test until it has a row here.
import { beforeAll, expect, test } from 'vitest';
import { addDays, cairoDay } from '../contract/cairo-time.ts';
import { routes } from './app.ts';
import { form, jpeg } from './testing/pictures.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();

const IN = 'let in';

/** The answers to: a guest; the owner and a stranger; an unapproved worker, the job's worker and another; an admin. */
const everyone = [IN, IN, IN, IN, IN, IN, IN];
const loggedIn = [401, IN, IN, IN, IN, IN, IN];
const customers = [401, IN, IN, 403, 403, 403, 403];
const owner = [401, IN, 404, 403, 403, 403, 403];
const anyWorker = [401, 403, 403, IN, IN, IN, 403];
const approvedWorkers = [401, 403, 403, 403, IN, IN, 403];
const itsWorker = [401, 403, 403, 403, IN, 404, 403];
const parties = [401, IN, 404, 403, IN, 404, 403];
const partiesAndAdmin = [401, IN, 404, 403, IN, 404, IN];
const admins = [401, 403, 403, 403, 403, 403, IN];
const signedOnly = [403, 403, 403, 403, 403, 403, 403];

const expected = {
  'GET /api/Service/all': everyone,
  'GET /api/site': everyone,
  'GET /api/workers': everyone,
  'GET /api/workers/{id}': everyone,
  'GET /api/workers/{id}/ratings': everyone,
  'GET /api/workers/matching': everyone,
  'GET /api/avatars/{key}': everyone,
  'GET /api/id-images/{key}/{viewerId}': signedOnly,
  'GET /api/request-photos/{key}/{size}': signedOnly,
  'POST /api/Account/Register': everyone,
  'POST /api/Account/resend-otp': everyone,
  'POST /api/Account/verify-email-otp': everyone,
  'POST /api/Account/login': everyone,
  'POST /api/Account/forgetPassword': everyone,
  'POST /api/Account/verfiyOtp': everyone,
  'PUT /api/Account/resetPassword': everyone,

  'GET /api/Account/profile': loggedIn,
  'PUT /api/Account/profile': loggedIn,
  'DELETE /api/Account/profile/image': loggedIn,
  'GET /api/notifications': loggedIn,
  'GET /api/notifications/unread-count': loggedIn,
  'POST /api/notifications/read-all': loggedIn,
  'POST /api/notifications/{id}/read': [401, IN, 404, 404, 404, 404, 404],

  'GET /api/Account/ids': anyWorker,
  'POST /api/Account/ids': anyWorker,
  'GET /api/Account/work': anyWorker,
  'PUT /api/Account/work': anyWorker,
  'GET /api/Account/statistics': anyWorker,

  'GET /api/ratings': customers,
  'GET /api/favourites/workers': customers,
  'GET /api/favourites/workers/ids': customers,
  'PUT /api/favourites/workers/{userId}': customers,
  'DELETE /api/favourites/workers/{userId}': customers,
  'POST /api/requests': customers,
  'POST /api/requests/photos': customers,
  'GET /api/requests/photos/{id}': owner,

  'GET /api/requests': [401, IN, IN, 403, IN, IN, 403],
  'GET /api/requests/tab-counts': approvedWorkers,
  'GET /api/requests/{id}': partiesAndAdmin,
  'GET /api/requests/{id}/offers': partiesAndAdmin,
  'PUT /api/requests/{id}': owner,
  'POST /api/requests/{id}/offers': itsWorker,
  'POST /api/offers/{id}/withdraw': itsWorker,
  'POST /api/offers/{id}/accept': owner,
  'POST /api/offers/{id}/reject': owner,
  ...moves(owner, 'open-to-all', 'take-back', 'not-finished', 'complete', 'cancel', 'repost', 'rating'),
  ...moves(itsWorker, 'confirm', 'decline', 'give-up', 'on-the-way', 'arrived', 'finished'),
  ...moves(parties, 'propose-date', 'answer-date', 'report'),

  'PUT /api/admin/settings': admins,
  'GET /api/admin/workers': admins,
  'GET /api/admin/workers/{userId}': admins,
  'POST /api/admin/workers/{userId}/approve': admins,
  'POST /api/admin/workers/{userId}/reject': admins,
  'GET /api/admin/cases': admins,
  'GET /api/admin/cases/{id}': admins,
  'POST /api/admin/cases/{id}/resolve': admins,

  // Last, since it ends their logins.
  'POST /api/Account/logout': loggedIn,
};

function moves(answers, ...names) {
  return Object.fromEntries(names.map((name) => [`POST /api/requests/{id}/${name}`, answers]));
}

let people, worker, customer, avatarKey;

beforeAll(async () => {
  [customer, worker] = [await site.customer(), await site.worker()];
  // The other worker has the same trade and governorate, so only ownership keeps him out.
  people = [
    site.guest,
    customer,
    await site.customer(),
    await site.applicant(),
    worker,
    await site.worker(),
    await site.admin(),
  ];
  avatarKey = (
    await (await site.customer()).call('PUT /api/Account/profile', form({ profileImage: jpeg }))
  ).profileImage
    .split('/')
    .at(-1);
});

/** Fresh things of the owner's for a route to act on. */
async function idFor(path) {
  if (!path.includes('{id}') || path.startsWith('/api/workers/')) return worker.id;
  if (path.includes('/photos/')) return (await customer.call('POST /api/requests/photos', form({ file: jpeg }))).id;

  const job = await site.book(customer, worker);
  if (path.startsWith('/api/offers/')) return (await job.offers())[0].id;
  if (path.startsWith('/api/notifications/')) return (await customer.call('GET /api/notifications')).items[0].id;
  if (!path.includes('/cases/')) return job.id;
  await job.move(customer, 'report', { reason: 'مشكلة' });
  return (await people.at(-1).call('GET /api/admin/cases')).items[0].id;
}

test('the table has every route', () => {
  expect(Object.keys(expected).toSorted()).toEqual(routes.map(({ endpoint }) => endpoint.route).toSorted());
});

test.each(Object.entries(expected))('%s', async (route, answers) => {
  const [method, path] = route.split(' ');
  const values = { id: await idFor(path), userId: worker.id, viewerId: worker.id, key: avatarKey, size: 'large' };
  // Good enough for every route that checks ownership, so that none can hide behind a 400.
  const body = {
    ...site.requestForm(),
    serviceDate: addDays(cairoDay(site.now()), 5),
    reason: 'سبب',
    message: 'عرض',
    paymentMethod: 'cash',
    rating: 5,
    agree: true,
  };

  const got = [];
  // The owner and the job's worker go last, since their calls change what the others would meet.
  for (const index of [0, 2, 3, 5, 6, 1, 4]) {
    const person = people[index];
    // In any letter case, which must change nothing.
    const cased = index % 2 === 0 ? path : path.replace(/\/[a-z]/g, (start) => start.toUpperCase());
    const { statusCode } = await person.send(
      `${method} ${cased.replace(/\{(\w+)\}/g, (_, name) => values[name])}`,
      method === 'GET' ? undefined : body,
    );
    got[index] = [200, 400, 409].includes(statusCode) ? IN : statusCode;
  }
  expect(got).toEqual(answers);
});
