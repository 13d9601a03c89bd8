// Customers who ring, and the clerks who act for them.
import { randomUUID } from 'node:crypto';
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { delivery } from '../shop.ts';
import { newNumber } from './stand-ins.ts';

export const CALLERS = '/api/admin/callers';

/** Short ways for a clerk to act for a customer who has a login number. */
export function callOf(site, clerk, { id, phone }) {
  const path = `${CALLERS}/${id}`;
  return {
    id,
    phone,
    path,
    view: () => clerk.call(`GET ${path}`),
    call: (action, body = {}) => clerk.call(`POST ${path}/${action}`, body),
    send: (action, body = {}, headers?) => clerk.send(`POST ${path}/${action}`, body, headers),
    /** Gives the short ways to act on a request, which the clerk then reads. */
    post: async (more = {}) =>
      site.requestOf(clerk, (await clerk.call(`POST ${path}/requests`, site.requestForm(more))).id),
    /** The texts that the number has had, without login codes. */
    messages: async () => (await site.phoneMessagesTo(phone)).filter(({ code }) => !code).map(({ text }) => text),
  };
}

export async function newCaller(site, clerk, more = {}) {
  return callOf(site, clerk, await clerk.call(`POST ${CALLERS}`, { phone: newNumber(), name: 'سعاد علي', ...more }));
}

export function makeIdle(site, { id }) {
  const lastUsedAt = new Date(site.now().getTime() - 91 * DAY);
  return site.db.updateTable('users').set({ lastUsedAt }).where('id', '=', id).execute();
}

/** For `createScenes`. Each has its own customer and worker, since a worker's time and an account's bookings run out. */
export function callerScenes(site) {
  async function booked(caller, route) {
    const worker = await site.worker();
    const request = await caller.post();
    const offer = await request.offer(worker);
    if (route.includes('/offers/')) return { id: offer.id, price: offer.price, offerVersion: offer.version };
    await caller.call(`offers/${offer.id}/accept`, { price: offer.price, paymentMethod: 'cash' });
    if (route.includes('/extras/'))
      return { id: (await request.move(worker, 'extras', { reason: 'محبس', amount: 50 })).bill.extras[0].id };
    await request.move(worker, 'propose-date', { serviceDate: site.dayIn(5), preferredTime: '10:00' });
    return { id: request.id, agree: true, startsAt: undefined };
  }

  async function ordered(caller, route) {
    const items = [{ productId: (await site.product()).id, quantity: 1 }];
    if (route.endsWith('orders')) return { ...delivery, items };
    if (route.endsWith('cancel')) return { id: (await caller.call('orders', { ...delivery, items })).id };
    const request = await caller.post();
    const offer = await request.offer(await site.worker(), undefined, { materials: items });
    const yes = { price: offer.price, paymentMethod: 'cash', materialProductIds: [items[0].productId] };
    const { orderId } = await caller.call(`offers/${offer.id}/accept`, { ...yes, calledBackOn: caller.phone });
    await caller.call(`requests/${request.id}/cancel`, { reason: 'مش محتاجه' });
    return { id: orderId };
  }

  async function project(caller, route) {
    const worker = await site.painter();
    const request = await caller.post({ serviceName: 'Painter', isProject: true, price: 12_000 });
    const offer = await request.offer(worker, undefined, site.quoteOf());
    const { stages } = await caller.call(`offers/${offer.id}/accept`, { price: offer.price, paymentMethod: 'cash' });
    await worker.call(`POST /api/stages/${stages[0].id}/deliver`);
    await request.move(worker, 'stop');
    return { id: route.includes('/stages/') ? stages[0].id : request.id, expectedTotal: 0 };
  }

  async function particulars(caller, route) {
    if (/stages|stop|go-on/.test(route)) return project(caller, route);
    if (route.includes('/orders')) return ordered(caller, route);
    if (route.includes('{id}')) return booked(caller, route);
    if (route.endsWith('confirm')) return makeIdle(site, caller).then(() => ({}));
    if (route.endsWith('urgent-calls')) {
      const district = await site.district('Hurghada');
      await site.availableWorker(district);
      return site.callForm(district);
    }
    if (route.endsWith('bookings')) {
      const item = await site.menuItem({ nameAr: `محبس ${randomUUID()}` });
      return site.bookingForm(item, { workerId: (await site.bookableWorker()).id });
    }
    return route.endsWith('requests') ? {} : { phone: newNumber(), isNewNumber: undefined };
  }

  let clerk;
  async function scene(route) {
    const caller = await newCaller(site, await (clerk ??= site.staff('support')));
    return { userId: caller.id, calledBackOn: caller.phone, ...(await particulars(caller, route)) };
  }
  return [[/admin\/callers/, scene]];
}
