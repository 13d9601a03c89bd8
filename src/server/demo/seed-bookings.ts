import { addDays, after, cairoDay, cairoTime, DAY, HOUR } from '../../contract/rules/cairo-time.ts';
import { findFreeTimes } from '../features/calendar/free-times.ts';
import { recordSettlement } from '../features/commission/settlements.ts';
import { readBalance } from '../features/commission/balances.ts';
import { completeJob } from '../features/jobs/endings/complete-job.ts';
import { giveUp } from '../features/jobs/endings/give-up.ts';
import { selectOfferedItems } from '../features/menu/queries.ts';
import { bookMenuJob } from '../features/requests/menu-jobs/book-menu-job.ts';
import type { Actor, Tx } from '../platform/context.ts';
import { jobCoupon } from './shop/seed-coupons.ts';
import { ago, play } from './seed-jobs.ts';
import { districtOf, type Member } from './seed-people.ts';

/** The demo's worker stays free for this long, and so can be called to an urgent job. */
const KEPT_FREE = 4 * HOUR;

interface Wish {
  picture: string;
  quantity?: number;
  inDays: number;
  worker?: Member;
  couponCode?: string;
}

/** Jobs from the menu, each at the first free time of its late afternoon. One whose worker has none is left out. */
export async function playBookings(tx: Tx, admin: Actor, who: (mailbox: string) => Member): Promise<void> {
  const items = await selectOfferedItems(tx.db).execute();

  async function book(customer: Member, wish: Wish): Promise<number | undefined> {
    const { picture, quantity = 1, inDays, worker, couponCode } = wish;
    const bookedAt = ago(tx, Math.max(1, 1 - inDays) * DAY);
    const item = items.find((one) => one.picture === picture);
    if (!item) throw new Error(`The demo's menu has no ${picture}`);
    const place = { districtId: (await districtOf(tx, customer)).id, workerId: worker?.id };
    const job = { serviceId: item.serviceId, itemIds: [item.id], minutes: item.minutes * quantity };
    const work = { ...place, ...job, customerId: customer.id };
    const times = await findFreeTimes(bookedAt, { ...work, date: addDays(cairoDay(tx.now), inDays), days: 1 });
    const time = times.find((one) => (inDays < 0 || one >= after(tx.now, KEPT_FREE)) && cairoTime(one) >= '17:00');
    if (!time) return undefined;

    const form = { ...place, items: [{ menuItemId: item.id, quantity }], address: '15 شارع 9', couponCode };
    return bookMenuJob(bookedAt, customer, { ...form, startsAt: time.toISOString(), paymentMethod: 'cash' }, []);
  }

  const worker = who('worker');
  await book(who('nadia'), { picture: 'tap', inDays: 0, worker });
  await book(who('amr'), { picture: 'mixer', inDays: 1, worker });
  await book(who('nadia'), { picture: 'valve', quantity: 2, inDays: 5, worker, couponCode: jobCoupon });
  await book(who('customer'), { picture: 'ac-clean', quantity: 2, inDays: 5 });

  // A coupon leaves a balance in a worker's favour, once that worker's commission is paid up.
  const credited = who('mina');
  const done = await book(who('sherif'), {
    picture: 'ceiling-fan',
    inDays: -2,
    worker: credited,
    couponCode: jobCoupon,
  });
  if (done) {
    const { owed: amount } = await readBalance(tx, credited.id);
    if (amount > 0) await recordSettlement(ago(tx, DAY), admin, credited.id, { amount, method: 'cash' });
    await play(ago(tx, DAY), who('sherif'), done, completeJob, undefined);
  }

  // The console has a booking that waits for its customer.
  const lost = await book(who('sherif'), { picture: 'ceiling-fan', inDays: 2, worker: who('mina') });
  if (lost) await play(ago(tx, HOUR), who('mina'), lost, giveUp, { reason: 'عندي ظرف طارئ' });
}
