// Jobs that are booked from the menu.
import { randomUUID } from 'node:crypto';
import { afterEach } from 'vitest';
import { makeCoupon } from '../merchant/coupons.ts';

export function createMenuJobs(site) {
  /** One of the item in Maadi, three days from now at 10:00. */
  async function bookingForm(item, more = {}) {
    return {
      items: [{ menuItemId: item.id, quantity: 1 }],
      districtId: more.districtId ?? (await site.district('Maadi')).id,
      address: '9 شارع النصر',
      startsAt: site.timeIn(3, '10:00'),
      paymentMethod: 'cash',
      ...more,
    };
  }

  /** Gives the same short ways to act on it as `post`, and what the booking answered. */
  async function bookFromMenu(owner, item, more = {}) {
    const booked = await owner.call('POST /api/bookings', await bookingForm(item, more));
    return { ...site.requestOf(owner, booked.id), booked };
  }

  return { bookingForm, bookFromMenu };
}

/** Gives a way to make bookable workers whom no later test of the file can get as "the best free worker". */
export function workersForEachTest(site) {
  const made = [];
  afterEach(async () => {
    for (const worker of made.splice(0)) await worker.send('PUT /api/Account/hours', { takesMenuJobs: false });
  });
  return async (more = {}) => {
    made.push(await site.bookableWorker(more));
    return made.at(-1);
  };
}

/** For `createScenes`. Each has its own worker and customer, since a worker's time and a new account's bookings run out. */
export function menuJobScenes(site) {
  async function booking(route) {
    const item = await site.menuItem({ nameAr: `محبس ${randomUUID()}` });
    const [as, worker] = [await site.customer(), await site.bookableWorker()];
    const form = await site.bookingForm(item, { workerId: worker.id });
    if (route.includes('quote')) return { ...form, items: `${item.id}:1` };
    if (route.includes('bookings')) return { ...form, as, expectedTotal: item.price, couponCode: undefined };
    const { id } = await as.call('POST /api/bookings', form);
    return { as, id, workerId: worker.id, date: site.dayIn(3), days: 2, startsAt: site.timeIn(4, '10:00') };
  }

  /** A worker whom the site owes a whole job's price. */
  async function payableWorker() {
    const [customer, worker] = [await site.customer(), await site.bookableWorker()];
    const { code } = await makeCoupon(site, { purpose: 'menuJobs', percent: 100 });
    const item = await site.menuItem({ nameAr: `محبس ${randomUUID()}` });
    const job = await site.bookFromMenu(customer, item, { workerId: worker.id, couponCode: code });
    await job.move(customer, 'complete');
    return { userId: worker.id };
  }

  return [
    [/api\/bookings|requests\/\{id\}\/(slots|move$)/, booking],
    [/payouts/, payableWorker],
  ];
}
