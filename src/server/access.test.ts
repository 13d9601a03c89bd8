// Every route, tried by everyone. A new route outside /api/admin fails this test until it has a row here.
import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { addDays, cairoDay } from '../contract/rules/cairo-time.ts';
import { routes } from './parts.ts';
import { makeFamily } from './testing/merchant/families.ts';
import { makeCoupon } from './testing/merchant/coupons.ts';
import { form, jpeg } from './testing/pictures.ts';
import { planRun, sendRun } from './testing/merchant/runs.ts';
import { correctedHome, saveAddress } from './testing/hiring/coming-back.ts';
import { sentReceipt } from './testing/hiring/commission.ts';
import { addToPortfolio } from './testing/hiring/portfolios.ts';
import { siteForFile } from './testing/site.ts';
import { ratedJob } from './testing/hiring/ratings.ts';
import { reportedAbsence, tokenOf } from './testing/hiring/visits.ts';

const site = siteForFile();

const IN = 'let in';

/** The answers to: a guest; the owner and a stranger; an unapproved worker, the job's worker and another; an admin. */
const everyone = [IN, IN, IN, IN, IN, IN, IN];
const loggedIn = [401, IN, IN, IN, IN, IN, IN];
const members = [401, IN, IN, IN, IN, IN, 403];
const customers = [401, IN, IN, 403, 403, 403, 403];
const owner = [401, IN, 404, 403, 403, 403, 403];
const anyWorker = [401, 403, 403, IN, IN, IN, 403];
const approvedWorkers = [401, 403, 403, 403, IN, IN, 403];
const itsWorker = [401, 403, 403, 403, IN, 404, 403];
const parties = [401, IN, 404, 403, IN, 404, 403];
const partiesAndAdmin = [401, IN, 404, 403, IN, 404, IN];
const admins = [401, 403, 403, 403, 403, 403, IN];
const buyers = [401, IN, IN, 403, IN, IN, 403];
const itsBuyer = [401, IN, 404, 403, 404, 404, 403];
const itsBuyerAndAdmin = [401, IN, 404, 403, 404, 404, IN];
const allButUnapproved = [401, IN, IN, 403, IN, IN, IN];
const signedOnly = [403, 403, 403, 403, 403, 403, 403];

const expected = {
  'GET /api/Service/all': everyone,
  'GET /api/site': everyone,
  ...each(everyone, 'GET /api/districts', 'GET /api/districts/nearest', 'GET /api/districts/{id}'),
  'GET /api/workers': everyone,
  'GET /api/workers/{id}': everyone,
  'GET /api/workers/{id}/ratings': everyone,
  'GET /api/workers/{id}/facts': everyone,
  'GET /api/workers/matching': everyone,
  'GET /api/avatars/{key}': everyone,
  'GET /api/id-images/{key}/{viewerId}': signedOnly,
  'GET /api/request-photos/{key}/{size}': signedOnly,
  'POST /api/Account/Register': everyone,
  'POST /api/Account/resend-otp': everyone,
  'POST /api/Account/verify-email-otp': everyone,
  'POST /api/Account/code-status': everyone,
  'POST /api/Account/login': everyone,
  'POST /api/Account/finish-logout': everyone,
  'POST /api/Account/forgetPassword': everyone,
  'POST /api/Account/verfiyOtp': everyone,
  'PUT /api/Account/resetPassword': everyone,
  'POST /api/notifications/unsubscribe': everyone,
  'POST /api/Account/challenge-status': everyone,
  ...each(everyone, ...['start', 'verify', 'email-code', 'claim'].map((step) => `POST /api/Account/phone/${step}`)),

  ...each(loggedIn, 'GET /api/Account/confirmation', 'POST /api/Account/confirmation'),
  'POST /api/Account/confirmation/code': members,
  ...each(members, 'POST /api/Account/email/start', 'PUT /api/Account/email'),
  ...each(members, 'POST /api/Account/login-phone/start', 'PUT /api/Account/login-phone'),

  'GET /api/Account/profile': loggedIn,
  'PUT /api/Account/profile': loggedIn,
  'DELETE /api/Account/profile/image': loggedIn,
  'GET /api/notifications': loggedIn,
  'GET /api/notifications/unread-count': loggedIn,
  'POST /api/notifications/read-all': loggedIn,
  'POST /api/notifications/seen': loggedIn,
  'POST /api/notifications/{id}/read': [401, IN, 404, 404, 404, 404, 404],

  'GET /api/Account/ids': anyWorker,
  'POST /api/Account/ids': anyWorker,
  'GET /api/Account/work': anyWorker,
  'PUT /api/Account/work': anyWorker,
  'PATCH /api/Account/work': anyWorker,
  'GET /api/Account/reach': anyWorker,
  'PUT /api/Account/reach': anyWorker,
  'DELETE /api/Account/reach': anyWorker,
  'GET /api/Account/hours': anyWorker,
  'PUT /api/Account/hours': anyWorker,
  'GET /api/Account/menu': anyWorker,
  'GET /api/Account/project-days': approvedWorkers,
  'GET /api/slots': everyone,
  'GET /api/slots/workers': everyone,
  'POST /api/holds': everyone,
  'GET /api/Account/statistics': anyWorker,
  ...each(approvedWorkers, 'GET /api/Account/available', 'PUT /api/Account/available'),

  'GET /api/ratings': customers,
  'POST /api/ratings/{id}/answer': itsWorker,
  'GET /api/rating-photos/{key}/{size}': everyone,
  'DELETE /api/rating-photos/{id}': owner,
  'GET /api/admin/people/{userId}/ratings': admins,
  'GET /api/favourites/workers': customers,
  'GET /api/favourites/workers/ids': customers,
  'PUT /api/favourites/workers/{userId}': customers,
  'DELETE /api/favourites/workers/{userId}': customers,
  'POST /api/requests': customers,
  'GET /api/workers/{id}/menu': everyone,
  'GET /api/bookings/quote': everyone,
  'POST /api/bookings': customers,
  ...each(
    owner,
    'GET /api/requests/{id}/slots',
    'GET /api/requests/{id}/slots/workers',
    'POST /api/requests/{id}/move',
  ),
  'POST /api/requests/photos': buyers,
  'GET /api/requests/photos/{id}': owner,

  'GET /api/requests': buyers,
  'GET /api/requests/tab-counts': approvedWorkers,
  'GET /api/agenda': customers,
  'GET /api/agenda/day': approvedWorkers,
  'GET /api/agenda/dealings': buyers,
  'GET /api/requests/{id}': partiesAndAdmin,
  'GET /api/requests/{id}/offers': partiesAndAdmin,
  ...each(owner, 'PUT /api/requests/{id}', 'PATCH /api/requests/{id}', 'GET /api/requests/{id}/matches'),
  'POST /api/requests/{id}/offers': itsWorker,
  'POST /api/offers/{id}/withdraw': itsWorker,
  'POST /api/offers/{id}/accept': owner,
  'POST /api/offers/{id}/reject': owner,
  ...moves(owner, 'open-to-all', 'take-back', 'not-finished', 'complete', 'cancel', 'repost', 'rating', 'claim'),
  ...moves(itsWorker, 'confirm', 'decline', 'give-up', 'on-the-way', 'arrived', 'finished', 'extras'),
  ...moves(itsWorker, 'running-late', 'nobody-home'),
  ...moves(owner, 'worker-late', 'worker-absent', 'share', 'unshare'),
  'POST /api/shared-visit': everyone,
  ...each(everyone, ...['run', 'delivered', 'not-delivered', 'undo'].map((rest) => `POST /api/courier/${rest}`)),
  'GET /api/orders/{id}/courier': itsBuyer,
  ...moves(parties, 'propose-date', 'answer-date', 'report', 'payments'),
  ...moves(parties, 'stop', 'go-on'),
  ...moves(owner, 'invitations'),
  'GET /api/Account/last-quote': approvedWorkers,
  'POST /api/stages/{id}/deliver': itsWorker,
  ...each(owner, 'POST /api/stages/{id}/accept', 'POST /api/stages/{id}/missing'),
  ...each(owner, 'POST /api/extras/{id}/approve', 'POST /api/extras/{id}/decline'),
  'POST /api/extras/{id}/withdraw': itsWorker,
  // The customer recorded the payment, so only the worker may answer it. The customer tries first.
  ...each(
    [401, 403, 404, 403, IN, 404, 403],
    'POST /api/job-payments/{id}/confirm',
    'POST /api/job-payments/{id}/dispute',
  ),
  'POST /api/job-payments/{id}/withdraw': [401, IN, 404, 403, 403, 404, 403],
  ...each(parties, ...['reverse', 'keep', 'return'].map((move) => `POST /api/job-payments/{id}/${move}`)),
  'GET /api/job-payments/unreturned': buyers,
  'GET /api/price-guide': everyone,
  'GET /api/urgent-calls/readiness': everyone,
  'POST /api/requests/urgent': customers,
  'GET /api/urgent-calls': approvedWorkers,
  'GET /api/requests/{id}/call': [401, IN, 404, 403, 404, 404, IN],
  'POST /api/requests/{id}/ask-for-offers': owner,
  ...each(everyone, 'GET /api/menu', 'GET /api/menu/featured', 'GET /api/search'),

  ...each(admins, ...routes.map(({ endpoint }) => endpoint.route).filter((route) => route.includes(' /api/admin/'))),

  ...each(everyone, 'GET /api/shop', 'GET /api/categories', 'POST /api/cart/quote', 'GET /api/product-photos/{key}'),
  ...each(
    everyone,
    ...['', '/facets', '/{id}', '/{id}/similar', '/{id}/ratings'].map((rest) => `GET /api/products${rest}`),
  ),
  ...each(everyone, 'GET /api/calculators', 'GET /api/calculators/products', 'GET /api/products/{id}/calculator'),
  ...each(signedOnly, 'GET /api/receipts/{key}', 'GET /api/enrolled-faces/{key}', 'POST /api/payments/paymob/callback'),
  ...each(allButUnapproved, 'PUT /api/products/{id}/rating', 'GET /api/ratings/products'),
  ...each(
    buyers,
    'GET /api/cart',
    'GET /api/cart/quote',
    'POST /api/cart/add',
    'POST /api/cart/add-multiple',
    'DELETE /api/cart/remove/{id}',
    'DELETE /api/cart/clear',
    'GET /api/favourites/products',
    'GET /api/favourites/products/ids',
    'PUT /api/favourites/products/{id}',
    'DELETE /api/favourites/products/{id}',
    'POST /api/orders',
    'GET /api/orders',
    'GET /api/orders/counts',
  ),
  'PUT /api/cart/update/{id}': itsBuyer,
  'PATCH /api/products/{id}/rating': itsBuyer,
  ...each(
    itsBuyer,
    ...['keep', 'order-again', 'pay', 'pay-cash', 'check-payment', 'receipt', 'returns'].map(
      (move) => `POST /api/orders/{id}/${move}`,
    ),
  ),
  'GET /api/delivery/tariff': everyone,
  'GET /api/delivery-slots': everyone,
  ...each(itsBuyerAndAdmin, 'GET /api/orders/{id}/slots', 'POST /api/orders/{id}/slot'),
  ...each(itsBuyerAndAdmin, 'GET /api/orders/{id}', 'POST /api/orders/{id}/cancel'),

  'GET /api/manifest': everyone,
  ...each(signedOnly, 'GET /api/chat-images/{key}/{size}', 'GET /api/voice-notes/{fileName}'),
  ...each(
    loggedIn,
    'GET /api/notifications/settings',
    ...['settings', 'web-push', 'fcm'].map((rest) => `PUT /api/notifications/${rest}`),
  ),
  ...each(
    buyers,
    'GET /api/Chat/conversations',
    'GET /api/Chat/unread-count',
    'POST /api/Chat/upload',
    'POST /api/voice-notes',
  ),
  'POST /api/Chat/start': [401, IN, IN, 403, 404, 404, 403],
  ...each(
    parties,
    'GET /api/Chat/get-messages/{chatId}',
    'GET /api/Chat/conversations/{chatId}',
    'PUT /api/Chat/conversations/{chatId}/block',
    'DELETE /api/Chat/conversations/{chatId}/block',
    'POST /api/Chat/conversations/{chatId}/report',
  ),

  ...each(
    everyone,
    'GET /api/pages/{name}',
    'GET /api/showcase',
    'GET /api/trade-pages/{trade}',
    'POST /api/contact',
    'GET /api/promotions',
    'GET /api/promotions/{id}',
    'GET /api/promotion-photos/{key}',
    'GET /api/site-pictures/{key}',
    'GET /api/app-icons/{key}/{side}',
    'GET /api/link-pictures/{kind}/{key}',
  ),
  ...each(
    loggedIn,
    'PUT /api/Account/password',
    'GET /api/Account/export',
    'GET /api/Account/deletion',
    'POST /api/Account/deletion',
  ),
  ...each(
    approvedWorkers,
    'POST /api/promotions',
    'POST /api/Account/statement/receipts',
    ...['promotions', 'statement', 'statement/lines'].map((rest) => `GET /api/Account/${rest}`),
  ),
  ...each(itsWorker, 'PUT /api/promotions/{id}', 'DELETE /api/promotions/{id}'),
  'DELETE /api/Account/statement/receipts/{id}': itsWorker,
  'POST /api/flags': allButUnapproved,
  ...each(everyone, 'GET /api/workers/{id}/portfolio', 'GET /api/portfolio-photos/{key}/{size}'),
  ...each(
    approvedWorkers,
    'GET /api/Account/portfolio',
    'POST /api/Account/portfolio',
    'GET /api/Account/portfolio-jobs',
  ),
  ...each(itsWorker, 'DELETE /api/Account/portfolio/{id}', 'POST /api/requests/{id}/portfolio/ask'),
  'GET /api/requests/{id}/portfolio': parties,
  ...moves(owner, 'portfolio/answer', 'portfolio/withdraw'),
  'GET /api/Account/photo-consents': customers,
  ...each(buyers, 'GET /api/Account/addresses', 'POST /api/Account/addresses'),
  ...each(itsBuyer, 'PUT /api/Account/addresses/{id}', 'DELETE /api/Account/addresses/{id}'),
  ...each(customers, 'GET /api/homes', 'GET /api/reminders'),
  ...each(owner, 'GET /api/homes/{home}', 'GET /api/homes/{home}/log', 'POST /api/homes/{home}/join'),
  'DELETE /api/Account/address-spellings/{id}': owner,
  ...each(
    owner,
    'GET /api/requests/{id}/again',
    'PUT /api/requests/{id}/reminder',
    'DELETE /api/requests/{id}/reminder',
  ),

  ...each(admins, 'GET /api/Account/totp'),
  ...each(admins, ...['', '/confirm', '/recovery-codes', '/off'].map((rest) => `POST /api/Account/totp${rest}`)),
  ...each(loggedIn, 'GET /api/Account/logins', 'DELETE /api/Account/logins', 'DELETE /api/Account/logins/{loginId}'),

  // Last, since it ends their logins.
  'POST /api/Account/logout': loggedIn,
};

function each(answers, ...names) {
  return Object.fromEntries(names.map((name) => [name, answers]));
}

function moves(answers, ...names) {
  return each(answers, ...names.map((name) => `POST /api/requests/{id}/${name}`));
}

let people, worker, customer, avatarKey, chatId, anyProduct;

beforeAll(async () => {
  // No answer here depends on a task, and each row would queue several.
  await site.app.runtime.queue.stop();
  [customer, worker] = [await site.customer(), await site.worker()];
  anyProduct = await site.product();
  ({ chatId } = await customer.call('POST /api/Chat/start', { receiverId: worker.id }));
  await customer.call(`POST /api/Chat/conversations/${chatId}/report`, { reason: 'إساءة' });
  // The other worker has the same trade and governorate, so only ownership keeps that worker out.
  people = [
    site.guest,
    customer,
    await site.customer(),
    await site.applicant(),
    worker,
    await site.worker(),
    await site.admin(),
  ];
  await site.guest.call('POST /api/contact', { name: 'هبة', phone: '01012345678', message: 'سؤال' });
  const { id: subjectId } = await worker.call('POST /api/promotions', site.promotionForm({ title: 'عرض قديم' }));
  await customer.call('POST /api/flags', { kind: 'promotion', subjectId, reason: 'كذب' });
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
  await site.finish(customer, worker);
  await site.asAdmin(`POST /api/admin/statements/${worker.id}/settlements`, { amount: 5, method: 'cash' });
  avatarKey = (
    await (await site.customer()).call('PUT /api/Account/profile', form({ profileImage: jpeg }))
  ).profileImage
    .split('/')
    .at(-1);
});

/** Fresh things of the owner's for a route to act on. */
async function idFor(path) {
  if (!path.includes('{id}') || path.startsWith('/api/workers/')) return worker.id;
  if (/chat-reports|contact-messages|services|flags|settlements|claims|admin\/jobs/.test(path)) return 1;
  if (/statement\/receipts|commission-receipts/.test(path)) return sentReceipt(site, customer, worker);
  if (path.includes('/families/')) return (await makeFamily(site, [['كبير']])).id;
  if (path.includes('/admin/runs/')) return (await planRun(site)).id;
  if (path.includes('/admin/notes/'))
    return (await site.asAdmin(`POST /api/admin/people/${worker.id}/notes`, { text: 'نص' })).id;
  if (path.includes('/admin/menu/')) return (await site.menuItem()).id;
  if (path.includes('/promotions/')) return (await worker.call('POST /api/promotions', site.promotionForm())).id;
  if (path.includes('/address-spellings/')) return (await correctedHome(site, customer, worker)).spellingId;
  if (path.includes('/portfolio/{id}')) return (await addToPortfolio(worker)).id;
  if (path.includes('{id}/portfolio')) return (await site.finish(customer, worker)).id;
  if (path.includes('/addresses/'))
    return (await customer.call('POST /api/Account/addresses', { ...site.requestForm(), street: 'شارع النصر' })).id;
  if (path.includes('/requests/photos/'))
    return (await customer.call('POST /api/requests/photos', form({ file: jpeg }))).id;

  if (path.includes('/ratings/')) return (await ratedJob(site, customer, worker)).id;
  if (path.includes('/rating-photos/')) return (await ratedJob(site, customer, worker)).photos[0].id;
  if (path.includes('/coupons/')) return (await makeCoupon(site)).id;
  if (/products|cart|categories|orders|returns|refunds|units|synonyms/.test(path)) return shopIdFor(path);

  if (path.includes('/stages/')) return ownStage();
  if (path.includes('/visit-alerts/')) return reportedAbsence(site, customer, worker);
  const job = await site.book(customer, worker);
  if (path.startsWith('/api/offers/')) return (await job.offers())[0].id;
  if (path.startsWith('/api/extras/'))
    return (await job.move(worker, 'extras', { reason: 'س', amount: 5 })).bill.extras[0].id;
  if (path.startsWith('/api/job-payments/'))
    return (await job.move(customer, 'payments', { amount: 5 })).bill.payments[0].id;
  if (path.startsWith('/api/notifications/')) return (await customer.call('GET /api/notifications')).items[0].id;
  if (!path.includes('/cases/')) return job.id;
  await job.move(customer, 'report', { reason: 'مشكلة' });
  return (await people.at(-1).call('GET /api/admin/cases')).items[0].id;
}

let projectStart = 100;

/** Each project is on days of its own, far from the other rows' visits. */
async function ownStage() {
  const job = await site.project(customer, { serviceName: 'Plumber' });
  const offer = await job.offer(worker, undefined, site.quoteOf([100], (projectStart += 3)));
  return (await job.accept(offer)).stages[0].id;
}

async function shopIdFor(path) {
  if (path.includes('/synonyms/')) return 1;
  if (path.includes('/units/'))
    return (await site.asAdmin('POST /api/admin/units', { nameAr: randomUUID().slice(0, 8) })).id;
  const product = await site.product();
  if (path.includes('/categories/')) return product.categoryId;
  if (path.includes('/cart/')) await site.fillCart(customer, [[product, 1]]);
  if (path.endsWith('/rating')) await customer.call(`PUT /api/products/${product.id}/rating`, { rating: 4 });
  if (/products|cart/.test(path)) return product.id;

  const order = await site.order(customer, [[product, 1]]);
  await order.deliver();
  if (path.includes('/orders/')) return order.id;
  const [{ id }] = (await order.byBuyer('returns', { productId: product.id, quantity: 1, reason: 'faulty' })).returns;
  if (path.includes('/returns/')) return id;
  return (await site.asAdmin(`POST /api/admin/returns/${id}/accept`, { restock: true })).refunds[0].id;
}

async function courierStop() {
  const order = await site.order(await site.customer(), [[await site.product(), 1]]);
  return { token: (await sendRun(site, [order])).courier.token, stopId: order.id };
}

/** This site has no phone provider, so the row is written as a claim would leave it. */
async function enrolledId() {
  const [{ id: userId }, now] = [await site.applicant(), site.now()];
  const times = { createdAt: now, invitedAt: now, expiresAt: now, claimedAt: now };
  await site.db
    .insertInto('enrolments')
    .values({ userId, enrolledBy: people.at(-1).id, ...times })
    .execute();
  return userId;
}

async function keyFor(path, id) {
  const keyIn = (url) => url.split('/').at(-1);
  if (/site-pictures|app-icons/.test(path))
    return keyIn((await site.asAdmin('PUT /api/admin/settings/logo', form({ file: jpeg }))).logo);
  if (path.includes('/rating-photos/')) return (await ratedJob(site, customer, worker)).photos[0].url.split('/')[3];
  if (path.includes('/promotion-photos/'))
    return keyIn((await worker.call('POST /api/promotions', form(site.promotionForm({ image: jpeg })))).image);
  if (path.includes('/portfolio-photos/')) return (await addToPortfolio(worker)).url.split('/').at(-2);
  if (!/product.*\{key\}/.test(path)) return avatarKey;
  const productId = path.includes('{id}') ? id : (await site.product()).id;
  return (await site.asAdmin(`POST /api/admin/products/${productId}/photos`, form({ file: jpeg }))).photos[0].key;
}

test('the table has every route', () => {
  expect(Object.keys(expected).toSorted()).toEqual(routes.map(({ endpoint }) => endpoint.route).toSorted());
});

test.each(Object.entries(expected))('%s', async (route, answers) => {
  const [method, path] = route.split(' ');
  const id = await idFor(path);
  const addressId = path.includes('{home}') ? (await saveAddress(customer, 'شارع الحرية')).id : undefined;
  const values = {
    id,
    chatId,
    fileName: 'a.webm',
    orderId: 1,
    stopId: 1,
    // Someone whom the other rows do not need.
    userId: path.includes('/people/')
      ? (await site.customer()).id
      : path.includes('/enrolments/')
        ? await enrolledId()
        : path.includes('/admins/')
          ? (await site.staff('shop')).id
          : worker.id,
    home: `address-${addressId}`,
    name: 'terms',
    trade: 'plumber',
    side: '192',
    kind: 'worker',
    viewerId: worker.id,
    key: await keyFor(path, id),
    size: 'large',
  };
  // Good enough for every route that checks ownership, so that none can hide behind a 400.
  const body = {
    ...site.promotionForm(),
    ...site.requestForm(),
    serviceDate: addDays(cairoDay(site.now()), 5),
    reason: 'faulty',
    receiverId: worker.id,
    addressId,
    productId: anyProduct.id,
    quantity: 1,
    amount: 5,
    type: 'TRANSACTION',
    obj: {},
    message: 'عرض',
    paymentMethod: 'cash',
    rating: 5,
    answer: 'شكرًا',
    agree: true,
    workerId: path.endsWith('/invitations') ? worker.id : undefined,
    photoIds: path.includes('/portfolio/') ? [1] : undefined,
    startsAt: site.timeIn(5, '10:00'),
    arrivesAt: site.now().toISOString(),
    deliverySlot: { startsAt: site.timeIn(5, '09:00'), endsAt: site.timeIn(5, '13:00') },
    ...(path.includes('shared-visit') && {
      token: tokenOf(await (await site.book(customer, worker)).move(customer, 'share')),
    }),
    ...(path.includes('/api/courier/') && (await courierStop())),
  };
  const query = path.includes('{id}/slots') ? `?date=${body.serviceDate}&startsAt=${body.startsAt}` : '';

  const got = [];
  // The owner and the job's worker go last, since their calls change what the others would find.
  for (const index of [0, 2, 3, 5, 6, 1, 4]) {
    const person = people[index];
    // In any letter case, which must change nothing.
    const cased = index % 2 === 0 ? path : path.replace(/\/[a-z]/g, (start) => start.toUpperCase());
    const { statusCode, code } = await person.send(
      `${method} ${cased.replace(/\{(\w+)\}/g, (_, name) => values[name])}${query}`,
      method === 'GET' ? undefined : path.endsWith('/receipt') ? form({ file: jpeg }) : body,
    );
    got[index] = [200, 400, 409].includes(statusCode) || code === 'auth.confirmationNeeded' ? IN : statusCode;
  }
  expect(got).toEqual(answers);
});
