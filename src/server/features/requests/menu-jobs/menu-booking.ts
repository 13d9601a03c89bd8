// What a menu request keeps for all of its jobs, and what it asks of the calendar.
import { sql } from 'kysely';
import type { Scope, Tx } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Work } from '../../calendar/free-times.ts';
import { hasMoneyOnIt } from '../../jobs/queries.ts';
import type { RequestRow } from '../request-rows.ts';

/** A customer whose worker has gone may get another at shorter notice than a new booking needs. */
const LEAD_MINUTES_AFTER_LOSS = 45;

export type MenuBooking = Tables['menuBookings'];

/** Refuses a request of another kind, or one that has ended. `work` leaves out the workers who gave it up. */
export async function readMenuBooking({ db }: Scope, request: RequestRow) {
  const { id, kind, status, serviceId, districtId, customerId, items, jobId } = request;
  const isOpen = status === 'pending' || status === 'waitingForExecution';
  if (kind !== 'menu' || !isOpen || districtId === null) throw new Refusal('request.wrongState');

  const { goneIds, hasMoney, ...booking } = await db
    .selectFrom('menuBookings')
    .selectAll()
    .select([
      sql<string[]>`array(select worker_id::text from request_dismissals where request_id = ${id})`.as('goneIds'),
      hasMoneyOnIt(jobId).as('hasMoney'),
    ])
    .where('requestId', '=', id)
    .executeTakeFirstOrThrow();

  const work: Work = {
    serviceId,
    districtId,
    customerId,
    bookedWorkerId: request.bookedWorkerId ?? undefined,
    itemIds: items.map(({ menuItemId }) => menuItemId),
    minutes: booking.minutes,
    exceptWorkerIds: goneIds,
    agreedStart: request.startsAt,
    leadMinutes: jobId ? undefined : LEAD_MINUTES_AFTER_LOSS,
  };
  // What was agreed with one worker, or paid to one, does not pass to the next.
  return { ...booking, work, keepsWorker: jobId !== null && (booking.isChosenByName || hasMoney) };
}

export function findMenuBooking({ db }: Scope, requestId: number): Promise<MenuBooking | undefined> {
  return db.selectFrom('menuBookings').selectAll().where('requestId', '=', requestId).executeTakeFirst();
}

export async function setChosenByName({ db }: Tx, requestId: number, isChosenByName: boolean): Promise<void> {
  await db.updateTable('menuBookings').set({ isChosenByName }).where('requestId', '=', requestId).execute();
}
