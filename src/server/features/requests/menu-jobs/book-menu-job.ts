import { sql } from 'kysely';
import type { BookingForm } from '../../../../contract/api/requests/menu-jobs.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { describeItems } from '../../../../contract/rules/menu/menu-jobs.ts';
import { formatPounds, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import type { WayToPay } from '../../../../contract/rules/shop/ways-to-pay.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { holdAccount } from '../../accounts/lock-account.ts';
import { readProfile } from '../../accounts/queries.ts';
import { rememberAddress } from '../../addresses/save-address.ts';
import { takeFreeWorker } from '../../calendar/take-worker.ts';
import { orderMaterials } from '../../jobs/materials/order-materials.ts';
import { tellCustomer } from '../../jobs/tell.ts';
import { showItems } from '../../jobs/views/booked-items.ts';
import { priceMenuChoice } from '../../menu/price-choice.ts';
import { expiryOf } from '../expiry.ts';
import { lockRequest } from '../moves.ts';
import { readArea, readPin } from '../posting/read-place.ts';
import { endCallForBooking } from '../urgent/end-call.ts';
import { claimJobCoupon } from './job-coupon.ts';
import { openMenuJob } from './open-menu-job.ts';
import { checkNamedWorker, readStart, slotTaken } from './wanted-time.ts';

/** Makes the request and its job at once, and orders the ticked parts. Returns the request's id. */
export async function bookMenuJob(tx: Tx, customer: Actor, form: BookingForm, offered: WayToPay[]): Promise<number> {
  const { districtId, workerId, hold } = form;
  if (form.insteadOfCall) await endCallForBooking(tx, customer, form.insteadOfCall);
  const startsAt = readStart(tx, form.startsAt);
  const door = { ...(await readArea(tx, { districtId })), address: form.address };
  const place = { ...door, ...(await readPin(tx, form, door)) };
  const contact = await readContact(tx, customer, form);
  const choice = await priceMenuChoice(tx, form.items, place.city);
  const { serviceId, lines, minutes, warrantyDays } = choice;
  await checkNamedWorker(tx, workerId, serviceId);
  await checkOpenBookings(tx, customer.id);
  const coupon = await claimJobCoupon(tx, customer.id, form.couponCode, choice.total);
  checkTotal(choice.total - coupon.couponDiscount, form.expectedTotal);

  const itemIds = lines.map(({ menuItemId }) => menuItemId);
  const work = { serviceId, itemIds, minutes, districtId, customerId: customer.id, workerId, hold };
  const worker = await takeFreeWorker(tx, { ...work, startsAt });
  if (!worker) throw await slotTaken(tx, work, startsAt);
  await holdAccount(tx, customer.id);

  const { id } = await tx.db
    .insertInto('requests')
    .values({
      ...place,
      ...contact,
      kind: 'menu',
      status: 'pending',
      customerId: customer.id,
      serviceId,
      items: JSON.stringify(lines),
      // Workers read it in Arabic if the request is ever opened to offers.
      description: describeItems('ar', showItems('ar', lines)),
      notes: form.notes ?? null,
      isInspection: false,
      price: choice.total,
      ...coupon,
      paymentMethod: form.paymentMethod,
      minRating: 1,
      maxRating: 5,
      startsAt,
      expiresAt: expiryOf({ startsAt, project: null }, tx.now),
      createdAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const booking = { requestId: id, minutes, warrantyDays, isChosenByName: workerId !== undefined };
  await tx.db.insertInto('menuBookings').values(booking).execute();

  const job = await openMenuJob(tx, await lockRequest(tx, customer, id), booking, worker.workerId);
  await orderMaterials(tx, customer, job, choice.parts, { ...form.parts, offered });
  await tellCustomer(tx, job, 'menuJobBooked');
  await rememberAddress(tx, customer.id, place, { ...form, hasLift: form.parts?.hasLift });
  return id;
}

async function readContact(tx: Tx, customer: Actor, form: BookingForm) {
  const profile = await readProfile(tx, customer.id);
  const phone = form.phone ?? profile.phone;
  if (!phone) throw badField('phone', 'required');
  return { userName: form.userName ?? profile.name, phone };
}

function checkTotal(total: number, expected: number | undefined): void {
  if (expected === undefined || toPiastres(expected) === total) return;
  const pounds = toPounds(total);
  throw new Refusal('booking.priceChanged', { values: { total: formatPounds(pounds) }, data: { total: pounds } });
}

/** A booking takes a worker's time without asking, so an account that has completed no job may hold only a few. */
async function checkOpenBookings({ db }: Tx, customerId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('menu_bookings'), hashtext(${customerId}))`.execute(db);
  const { open, completed } = await db
    .selectFrom('requests')
    .select([
      sql<number>`count(*) filter (where kind = 'menu' and status in ('pending', 'waitingForExecution'))`.as('open'),
      sql<number>`count(*) filter (where status = 'completed')`.as('completed'),
    ])
    .where('customerId', '=', customerId)
    .executeTakeFirstOrThrow();
  if (completed === 0 && open >= limits.firstMenuBookings)
    throw new Refusal('booking.tooMany', { values: { count: limits.firstMenuBookings } });
}
