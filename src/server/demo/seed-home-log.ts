// The demo's customer has a painted room that is under warranty, and a yearly reminder at the other flat.
import { addDays, cairoDay, DAY, HOUR } from '../../contract/rules/cairo-time.ts';
import { findFreeTimes } from '../features/calendar/free-times.ts';
import { selectProducts } from '../features/catalog/product-rows.ts';
import { setReminder } from '../features/coming-back/reminders/set-reminder.ts';
import { completeJob } from '../features/jobs/endings/complete-job.ts';
import { selectOfferedItems } from '../features/menu/queries.ts';
import { deliverOrder, shipOrder } from '../features/orders/fulfil-order.ts';
import { listLiveOrders } from '../features/orders/job-orders.ts';
import { findDistrictIn } from '../features/places/queries.ts';
import { bookMenuJob } from '../features/requests/menu-jobs/book-menu-job.ts';
import { acceptOffer } from '../features/requests/offers/accept-offer.ts';
import { makeOffer } from '../features/requests/offers/make-offer.ts';
import type { Tx } from '../platform/context.ts';
import { ago, pay, play, post } from './seed-jobs.ts';
import type { Shop } from './shop/seed-orders.ts';

const APRIL = 4;

export async function playHomeLog(tx: Tx, shop: Shop): Promise<void> {
  await cleanUnits(tx, shop);
  await paintRoom(tx, shop);
}

async function paintRoom(tx: Tx, { admin, who, idOf }: Shop): Promise<void> {
  const [customer, painter, price] = [who('customer'), who('walid'), 1800];
  const paint = await selectProducts(tx).where('sku', '=', 'PA-142').executeTakeFirstOrThrow();
  const materials = [
    { productId: paint.id, quantity: 4, note: '3 جالون درجة 204 للحيطان\n1 جالون درجة 310 ورا السرير' },
    { productId: idOf('paint-roller'), quantity: 1 },
  ];

  const door = { address: '15 شارع 9، الدور 4', inDays: 3 };
  const id = await post(ago(tx, 12 * DAY), customer, 'painter', ['دهان أوضة النوم، وشّين', price], door);
  const offer = { message: 'يوم معجون ويوم دهان.', price, materials, warrantyDays: 365 };
  const offerId = await makeOffer(ago(tx, 12 * DAY - HOUR), painter, id, offer);
  await acceptOffer(ago(tx, 12 * DAY - 2 * HOUR), customer, offerId, {
    price,
    paymentMethod: 'cash',
    materialProductIds: materials.map(({ productId }) => productId),
    offered: ['cash'],
  });
  for (const order of await listLiveOrders(tx, id)) {
    await shipOrder(ago(tx, 11 * DAY), admin, order.id, {});
    await deliverOrder(ago(tx, 10 * DAY), admin, order.id);
  }
  await play(ago(tx, 8 * DAY), customer, id, completeJob, undefined);
  await pay(ago(tx, 8 * DAY), customer, painter, id, price);
}

async function cleanUnits(tx: Tx, { who }: Shop): Promise<void> {
  const [customer, worker, bookedAt] = [who('customer'), who('emad'), ago(tx, 190 * DAY)];
  const item = await selectOfferedItems(tx.db).where('picture', '=', 'ac-clean').executeTakeFirstOrThrow();
  const district = await findDistrictIn(tx, 'EG-C', 'مدينة نصر');
  if (!district) throw new Error('The demo has no Nasr City');

  const place = { districtId: district.id, workerId: worker.id };
  const work = {
    ...place,
    customerId: customer.id,
    serviceId: item.serviceId,
    itemIds: [item.id],
    minutes: item.minutes * 2,
  };
  const [time] = await findFreeTimes(bookedAt, { ...work, date: addDays(cairoDay(bookedAt.now), 1), days: 7 });
  if (!time) throw new Error("The demo's worker has no free time to clean the units");

  const form = { ...place, items: [{ menuItemId: item.id, quantity: 2 }], address: '24 شارع الطيران، الدور 2' };
  const id = await bookMenuJob(
    bookedAt,
    customer,
    { ...form, startsAt: time.toISOString(), paymentMethod: 'cash' },
    [],
  );
  await play(ago({ ...tx, now: time }, -2 * HOUR), customer, id, completeJob, undefined);
  await setReminder(tx, customer.id, id, { month: APRIL });
}
