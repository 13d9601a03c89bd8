// A scene is a valid call to a route: a person who may call it, and input that it accepts and whose ids exist.
import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { addDays, cairoDay } from '../../contract/rules/cairo-time.ts';
import { clearReceipts, sentReceipt } from './hiring/commission.ts';
import { slotScenes } from './merchant/delivery-slots.ts';
import { calendarScenes } from './hiring/calendar.ts';
import { dispatchScenes } from './hiring/dispatch.ts';
import { comingBackScenes } from './hiring/coming-back.ts';
import { menuJobScenes } from './hiring/menu-jobs.ts';
import { projectScenes } from './hiring/projects.ts';
import { ratingScenes } from './hiring/ratings.ts';
import { portfolioScenes } from './hiring/portfolios.ts';
import { merchantScenes } from './merchant/scenes.ts';
import { isFreeText } from './operations.ts';
import { newEmail, newIdNumber, PASSWORD, registration } from './people.ts';
import { callerScenes } from './phones/callers.ts';
import { phoneScenes } from './phones/scenes.ts';
import { form, jpeg } from './pictures.ts';
import { delivery } from './shop.ts';
import { sound } from './sounds.ts';
import { securityScenes } from './totp.ts';
import { urgentScenes } from './hiring/urgent.ts';
import { visitScenes } from './hiring/visits.ts';

/** Nothing is ever sent to it, since those who subscribe there take part in no other scene. */
const PUSH_SERVICE = 'https://push.invalid';

/** What the site must be started with. */
export const sceneSettings = { WEB_PUSH_ORIGINS: PUSH_SERVICE };

/** `own` replaces the names and other details of the usual customer, worker and product. */
export async function createScenes(site, own = {}) {
  const [customer, worker, admin] = [
    await site.customer(own.person),
    await site.worker(own.person),
    await site.admin(),
  ];
  const peopleByAccess = { guest: site.guest, customer, approvedWorker: worker, admin };
  const product = await site.product({ availableQuantity: 10_000_000, ...own.product });
  const line = { productId: product.id, quantity: 1 };
  const { chatId } = await customer.call('POST /api/Chat/start', { receiverId: worker.id });

  const unique = (text) => `${text} ${randomUUID()}`;
  const photo = () => form({ file: jpeg });
  const latest = async (list) => ({ id: Math.max(...(await admin.call(`GET ${list}`)).items.map(({ id }) => id)) });
  const setLogo = () => admin.call('PUT /api/admin/settings/logo', photo());
  const addPhoto = ({ id }) => admin.call(`POST /api/admin/products/${id}/photos`, photo());

  /** Keeps the worker under the limit on running promotions. */
  async function clearPromotions() {
    const promotions = await worker.call('GET /api/Account/promotions');
    for (const { id } of promotions.items.filter(({ status }) => status === 'running').slice(3))
      await worker.call(`DELETE /api/promotions/${id}`);
  }
  async function promote() {
    await clearPromotions();
    return worker.call('POST /api/promotions', form({ ...site.promotionForm(), image: jpeg }));
  }

  const usual = () => ({
    ...delivery,
    ...registration(),
    ...site.requestForm(),
    ...site.promotionForm(),
    ...line,
    chatId,
    email: newEmail(),
    nameAr: unique('اسم'),
    nameEn: unique('Name'),
    sku: randomUUID(),
    categoryId: product.categoryId,
    costPrice: 10,
    availableQuantity: 5,
    onShelf: 500,
    inspectionFee: 100,
    inspectionFees: [{ serviceId: 1, fee: 100 }],
    shippingFees: [{ state: 'Giza', fee: 30 }],
    items: [line],
    materials: [line],
    words: [unique('أ'), unique('ب')],
    restock: true,
    paymentMethod: 'cash',
    method: 'cash',
    amount: 1,
    rating: 5,
    agree: true,
    isAvailableNow: true,
    serviceId: 1,
    serviceIds: [1],
    cities: ['Cairo'],
    experience: 3,
    userId: worker.id,
    receiverId: worker.id,
    currentPassword: PASSWORD,
    fcmToken: 'a-token',
    file: jpeg,
    couponCode: undefined,
    barcode: undefined,
    expires: undefined,
    signature: undefined,
  });

  /** Keeps the customer under the limit on unpaid orders. */
  async function clearOrders() {
    await customer.call('DELETE /api/cart/clear');
    const { items } = await customer.call('GET /api/orders?paymentStatus=waitingForPayment');
    for (const { id, status } of items.slice(5)) {
      if (status === 'shipped') await admin.call(`POST /api/admin/orders/${id}/deliver`);
      else await customer.call(`POST /api/orders/${id}/cancel`);
    }
  }

  async function order(route) {
    await clearOrders();
    const byTransfer = /receipt|transfer|refunds/.test(route);
    if (byTransfer) await admin.call('PUT /api/admin/shop-settings', { transferDetails: own.transfer ?? 'حساب' });
    const placed = await site.order(customer, [[product, 3]], { paymentMethod: byTransfer ? 'bankTransfer' : 'cash' });
    const sent = byTransfer && (await placed.byBuyer('receipt', photo()));
    if (route.includes('deliver')) await placed.byAdmin('ship');
    if (route.includes('returns')) await placed.deliver();

    if (route.includes('/returns/')) return (await placed.byBuyer('returns', { ...line, reason: 'faulty' })).returns[0];
    if (route.includes('/refunds/')) {
      await placed.byAdmin('confirm-transfer');
      return (await placed.byBuyer('cancel')).refunds[0];
    }
    return { id: placed.id, from: sent, ...(route.endsWith('returns') && { reason: 'faulty' }) };
  }

  /** An offer's or an extra's, which come to its price. */
  const linesAt = (unitPrice) => ({ items: [{ title: 'محبس', quantity: 1, unit: 'قطعة', unitPrice }] });

  async function openRequest(route) {
    await clearOrders();
    const job = await site.post(customer);
    if (/^POST.*offers$/.test(route)) return { id: job.id, price: 300, ...linesAt(300) };
    if (!route.includes(' /api/offers/')) return { id: job.id };
    const { id } = await job.offer(worker, undefined, { materials: [line] });
    return { id, materialProductIds: [product.id], expectedPrices: [{ productId: product.id, price: product.price }] };
  }

  async function bookedJob(route) {
    const job = await site.post(customer);
    const offer = await job.offer(worker, undefined, { warrantyDays: 30 });
    await job.accept(offer, /(requests.*confirm|take-back)$/.test(route) ? { price: 250 } : {});
    const newDate = { serviceDate: addDays(cairoDay(site.now()), 5), preferredTime: '12:00' };
    if (route.endsWith('answer-date')) await job.move(worker, 'propose-date', newDate);
    if (route.endsWith('not-finished')) await job.move(worker, 'finished');
    if (route.endsWith('claim')) await job.move(customer, 'complete');

    if (route.endsWith('/extras')) return { id: job.id, amount: 5, ...linesAt(5) };
    if (route.includes('/extras/')) {
      await clearOrders();
      const { bill } = await job.move(worker, 'extras', { reason: 'محبس', amount: 5, materials: [line] });
      return { id: bill.extras[0].id, materialProductIds: [product.id] };
    }
    if (route.includes('/job-payments/')) {
      const payer = route.endsWith('withdraw') ? customer : worker;
      const { id } = (await job.move(payer, 'payments', { amount: 5 })).bill.payments[0];
      const path = `POST /api/job-payments/${id}`;
      if (/(reverse|keep|return)$/.test(route)) await customer.call(`${path}/confirm`);
      if (route.endsWith('keep')) await worker.call(`${path}/reverse`);
      if (route.endsWith('return')) await job.move(worker, 'give-up', { reason: 'ظرف' });
      return { id };
    }
    if (!/\/(cases|jobs)\//.test(route)) return { id: job.id, ...newDate, price: undefined };
    await job.move(customer, 'report', { reason: 'مشكلة' });
    const { id } = await latest('/api/admin/cases?pageSize=100');
    if (route.includes('/jobs/')) return { id: (await admin.call(`GET /api/admin/cases/${id}`)).jobId };
    return { id, outcome: 'dismiss' };
  }

  async function withCode(route) {
    const device = site.client();
    const isNew = route.includes('email-otp');
    const { email } = isNew ? await device.call('POST /api/Account/Register', registration()) : await site.customer();
    if (!isNew) await device.call('POST /api/Account/forgetPassword', { email });
    const proof = { email, otp: await site.codeFor(email) };
    const reset = route.endsWith('resetPassword') && (await device.call('POST /api/Account/verfiyOtp', proof));
    return { as: device, ...proof, ...reset };
  }

  async function settlement(route) {
    await admin.call('PUT /api/admin/settings', { commissionPercent: 10 });
    await site.finish(customer, worker);
    if (!route.endsWith('void')) return {};
    const statement = `/api/admin/statements/${worker.id}`;
    await admin.call(`POST ${statement}/settlements`, { amount: 1, method: 'cash' });
    const { items } = await admin.call(`GET ${statement}/lines?pageSize=100`);
    return { id: Math.max(...items.map((entry) => entry.settlement?.id ?? 0)) };
  }

  const idOf = async (making) => ({ id: (await making).id });
  const fileOf = async (making) => ({ from: await making });
  const asOwn = async (making) => ({ as: await making });

  /** The first pattern that matches a route makes its scene. `as` is the caller, and `from` an answer that holds the address. */
  const makers = [
    ...securityScenes(site),
    ...portfolioScenes(site),
    ...callerScenes(site),
    ...phoneScenes(site),
    ...dispatchScenes(site),
    ...urgentScenes(site),
    ...calendarScenes(site),
    ...slotScenes(site, product),
    ...merchantScenes(site, product),
    ...ratingScenes(site, customer, worker),
    ...menuJobScenes(site),
    ...projectScenes(site),
    ...comingBackScenes(site, worker),
    ...visitScenes(site, customer, worker),
    [/otp|verfiyOtp|resetPassword/, withCode],
    [/Account\/(login|forgetPassword)/, () => ({ email: customer.email })],
    [/Account\/(logout|password|deletion)|PUT .*profile/, () => asOwn(site.customer())],
    [/(PUT|PATCH) .*work$/, () => asOwn(site.worker())],
    [/reach$/, async () => ({ as: await site.newWorker(), districtId: 1, radiusKm: 10 })],
    [
      /POST .*ids$/,
      async () => ({ as: await site.newWorker(), idNumber: newIdNumber(), front: jpeg, back: jpeg, face: jpeg }),
    ],
    [/(POST|PUT|DELETE) .*addresses/, savedAddress],
    [/admin\/workers\/.*\/(face\/|approve)/, workerWithFace],
    [/admin\/workers\/.*\//, async () => ({ userId: (await site.applicant()).id })],
    [/admin\/admins\/\{/, async () => ({ userId: (await site.staff('shop')).id, staffRole: 'support' })],
    [/admin\/notes/, () => admin.call(`POST /api/admin/people/${worker.id}/notes`, { text: 'نص' })],
    [/(POST|DELETE) .*people/, async () => ({ userId: (await site.customer()).id })],
    [/ \/api\/workers\/\{/, () => ({ id: worker.id })],
    [/notifications\/\{/, async () => (await site.book(customer, worker), latestNotice())],
    [/admin\/messaging/, () => ({ dailyCap: 1000, quietFrom: 22, quietUntil: 8, kind: 'code', state: 'sent' })],
    [/notifications\/seen/, () => ({ link: '/Offers/1' })],
    [/notifications\/settings/, async () => ({ as: await site.customer(), email: true, phone: true })],
    [/web-push/, async () => ({ as: await site.customer(), ...newBrowser() })],

    [/avatars/, () => fileOf(customer.call('PUT /api/Account/profile', form({ profileImage: jpeg })))],
    [/id-images/, () => fileOf(worker.call('GET /api/Account/ids'))],
    [/request-photos/, () => fileOf(customer.call('POST /api/requests/photos', photo()))],
    [/requests\/photos\//, () => idOf(customer.call('POST /api/requests/photos', photo()))],
    [/product-photos/, () => fileOf(addPhoto(product))],
    [/promotion-photos/, () => fileOf(promote())],
    [/site-pictures/, () => fileOf(setLogo())],
    [/app-icons/, async () => ({ key: (await setLogo()).logo.split('/').at(-1), side: '192' })],
    [/link-pictures/, async () => ({ kind: 'product', key: (await addPhoto(product)).photos[0].key })],
    [/chat-images/, () => ({ key: randomUUID(), size: 'small' })],
    [/GET .*voice-notes/, () => fileOf(customer.call('POST /api/voice-notes', form({ file: sound() })))],
    [/voice-notes/, () => ({ file: sound() })],

    [/admin\/menu/, menuItem],
    [/services\/\{/, () => idOf(admin.call('POST /api/admin/services', usual()))],
    [/admin\/districts/, district],
    [/districts/, () => ({ id: 1, lat: 30.05, long: 31.35, nearId: 1, withinKm: 10 })],
    [/trade-pages/, () => ({ trade: 'plumber', district: 'maadi' })],
    [/pages\//, () => ({ name: 'terms' })],
    [/categories\/\{/, () => idOf(admin.call('POST /api/admin/categories', { nameAr: unique('قسم') }))],
    [/units\/\{/, () => idOf(admin.call('POST /api/admin/units', { nameAr: unique('وحدة') }))],
    [/synonyms\/\{/, () => idOf(admin.call('POST /api/admin/synonyms', usual()))],
    [/import/, () => ({ file: Buffer.from('sku,name,category,price\nA1,محبس,متنوع,10') })],
    [
      /photos\/\{key/,
      () =>
        site
          .product()
          .then(addPhoto)
          .then(({ id, photos }) => ({ id, key: photos[0].key })),
    ],
    [/(PUT|POST|DELETE) .*admin\/products\/\{/, () => idOf(site.product())],
    [
      /PATCH .*rating/,
      () => customer.call(`PUT /api/products/${product.id}/rating`, { rating: 4 }).then(() => ({ id: product.id })),
    ],
    [/products\/\{/, () => ({ id: product.id })],
    [
      /cart|POST \/api\/orders$/,
      async () => (await clearOrders(), await site.fillCart(customer, [[product, 1]]), { id: product.id }),
    ],
    [
      /callback/,
      () => ({ type: 'TRANSACTION', hmac: '00', obj: { id: 1, order: { id: 1 }, source_data: { pan: '1' } } }),
    ],
    [/(statement\/|commission-)receipts\//, async () => ({ id: await sentReceipt(site, customer, worker), amount: 1 })],
    [/statement\/receipts/, () => clearReceipts(site, customer, worker).then(() => ({ amount: 1 }))],
    [/commission-terms/, () => ({ daysToPay: 7, debtLimit: 900_000 })],
    [/(orders|returns|refunds|receipts)\/\{/, order],

    [/offers|(PUT|PATCH|GET) \/api\/requests\/\{|requests.*(decline|open-to-all|repost)/, openRequest],
    [/(requests|extras|job-payments|cases|jobs)\/\{/, bookedJob],
    [/settlements/, settlement],
    [/audit/, () => ({ area: undefined })],
    [/POST \/api\/promotions$/, clearPromotions],
    [/promotions\/\{/, () => idOf(promote())],
    [/POST \/api\/flags/, async () => ({ kind: 'promotion', subjectId: (await promote()).id })],
    [/flags\/\{/, flag],
    [/contact-messages\/\{/, contactMessage],
    [/chat-reports\/\{|\/(block|report)$/, otherChat],
  ];

  /** The customer's only address, so that the list has room and an edit meets no twin. */
  async function savedAddress() {
    const path = '/api/Account/addresses';
    for (const { id } of (await customer.call(`GET ${path}`)).saved) await customer.call(`DELETE ${path}/${id}`);
    return idOf(customer.call(`POST ${path}`, { ...site.requestForm(), street: 'شارع النصر' }));
  }

  async function workerWithFace(route) {
    const { id: userId, call } = await (route.includes('/face/') ? site.worker() : site.applicant());
    await call('POST /api/Account/ids', form({ face: jpeg }));
    return { userId, version: 1, faceVersion: 1 };
  }

  async function menuItem(route) {
    const { id } = route.includes('{id}') ? await site.menuItem() : {};
    return { id, minutes: 60, position: 1, picture: 'tap', cityPrices: [{ city: 'Giza', price: 90 }], parts: [line] };
  }

  async function district(route) {
    const details = () => ({ city: 'Luxor', nameAr: unique('حي'), nameEn: unique('Area'), lat: 25.7, long: 32.6 });
    const { id } = route.includes('{id}') ? await admin.call('POST /api/admin/districts', details()) : {};
    return { ...details(), id, spellings: [unique('اسم')], partOfId: undefined };
  }

  async function latestNotice() {
    return { as: worker, id: (await worker.call('GET /api/notifications')).items[0].id };
  }

  async function flag() {
    await customer.call('POST /api/flags', { kind: 'promotion', subjectId: (await promote()).id, reason: 'كذب' });
    return { ...(await latest('/api/admin/flags?pageSize=100')), outcome: 'removed' };
  }

  async function contactMessage() {
    await site.guest.call('POST /api/contact', { name: 'هبة', email: newEmail(), message: 'سؤال' });
    return { ...(await latest('/api/admin/contact-messages?pageSize=100')), isMailed: true };
  }

  async function otherChat(route) {
    const as = await site.customer();
    const chat = await as.call('POST /api/Chat/start', { receiverId: worker.id });
    if (!route.includes('chat-reports')) return { as, chatId: chat.chatId };
    await as.call(`POST /api/Chat/conversations/${chat.chatId}/report`, { reason: 'إساءة' });
    return latest('/api/admin/chat-reports?pageSize=100');
  }

  /** Makes a new scene each time, since a call that succeeds may use its scene up. */
  async function sceneFor({ route, path, fields, standings }) {
    const [, make] = makers.find(([pattern]) => pattern.test(route)) ?? [];
    const { as, from, ...particular } = (await make?.(route)) ?? {};
    const texts = fields.filter(({ schema }) => schema.type !== 'array' && isFreeText(schema));
    return {
      person: as ?? peopleByAccess[standings.find((standing) => standing in peopleByAccess)],
      values: {
        ...Object.fromEntries(texts.map(({ name }) => [name, 'نص'])),
        ...usual(),
        ...particular,
        ...(from && readAddress(path, from)),
      },
    };
  }

  return { customer, worker, admin, product, chatId, sceneFor };
}

function newBrowser() {
  const p256dh = createECDH('prime256v1').generateKeys('base64url');
  return { endpoint: `${PUSH_SERVICE}/${randomUUID()}`, keys: { p256dh, auth: randomBytes(16).toString('base64url') } };
}

/** The parameters of the address in this answer that fits the path. */
function readAddress(path, answer) {
  const pattern = new RegExp(`"${path.replace(/\{(\w+)\}/g, '(?<$1>[^/?"]+)')}(?<query>\\?[^"]*)?"`);
  const { query, ...parameters } = pattern.exec(JSON.stringify(answer))?.groups ?? {};
  return { ...parameters, ...Object.fromEntries(new URLSearchParams(query)) };
}
