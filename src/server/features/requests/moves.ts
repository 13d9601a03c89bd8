// What every action on a request does: lock it, pass the lifecycle's table, and write its rows.
import type { Updateable } from 'kysely';
import {
  type EventKind,
  type MoveName,
  obstacleTo,
  requestMoves,
  type RequestState,
} from '../../../contract/rules/lifecycles/request.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { strandJobOrders } from '../orders/job-orders.ts';
import { readRequestRow, relationOf, type RequestRow, stateOf } from './request-rows.ts';

/** A request as it stood when it was locked. The lock covers its offers, bookings, extras, payments and cases too. */
export type LockedRequest = RequestRow & { state: RequestState };

export async function lockRequest(tx: Tx, mover: Actor | 'clock', id: number): Promise<LockedRequest> {
  // Two statements: the one that waits for the lock would read the other tables as they were before the wait.
  await tx.db
    .selectFrom('requests')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  const row = await readRequestRow(tx, id, mover);

  const relation = mover === 'clock' ? mover : relationOf(row, mover);
  if (!relation) throw notFound();
  return { ...row, state: stateOf(tx, row, relation) };
}

/** For what belongs to one booking. A worker reaches only his own. */
export async function lockRequestOfBooking(tx: Tx, party: Actor, id: number): Promise<LockedRequest> {
  const { requestId } = await tx.db
    .selectFrom('bookings')
    .select('requestId')
    .where((eb) => eb.and({ id, workerId: party.role === 'Worker' ? party.id : undefined }))
    .executeTakeFirstOrThrow(notFound);
  return lockRequest(tx, party, requestId);
}

/** Refuses a move that the table does not allow, and otherwise gives the request the status that the table names. */
export async function move(tx: Tx, request: LockedRequest, name: MoveName): Promise<void> {
  const obstacle = obstacleTo(name, request.state);
  if (obstacle) throw new Refusal(obstacle);
  const status = requestMoves[name].to;
  if (status) await updateRequest(tx, request, { status });
}

/** Refuses a worker's answer to terms that she has changed since he read them. */
export function checkTerms(request: RequestRow, seenVersion: number | undefined): void {
  if (seenVersion !== undefined && seenVersion !== request.termsVersion) throw new Refusal('request.changed');
}

export async function lockAndMove(tx: Tx, mover: Actor, id: number, name: MoveName): Promise<LockedRequest> {
  const request = await lockRequest(tx, mover, id);
  await move(tx, request, name);
  return request;
}

/** For moves that start from a booked status. */
export function bookingOf(request: RequestRow): NonNullable<RequestRow['booking']> {
  if (!request.booking) throw new Error(`Request ${request.id} has no booking`);
  return request.booking;
}

export async function updateRequest(
  { db }: Tx,
  { id }: { id: number },
  change: Updateable<Tables['requests']>,
): Promise<void> {
  await db.updateTable('requests').set(change).where('id', '=', id).execute();
}

export async function updateBooking(
  { db }: Tx,
  request: RequestRow,
  change: Updateable<Tables['bookings']>,
): Promise<void> {
  await db.updateTable('bookings').set(change).where('id', '=', bookingOf(request).id).execute();
}

/** Its unanswered extras lapse. Unless it was completed, she is asked about its unshipped orders. */
export async function endBooking(
  tx: Tx,
  request: RequestRow,
  status: Exclude<Tables['bookings']['status'], 'open'>,
): Promise<void> {
  const bookingId = bookingOf(request).id;
  await updateBooking(tx, request, { status, endedAt: tx.now, proposedStartsAt: null, proposedBy: null });
  await tx.db
    .updateTable('extras')
    .set({ status: 'lapsed', closedAt: tx.now })
    .where((eb) => eb.and({ bookingId, status: 'asked' }))
    .execute();
  if (status !== 'completed') await strandJobOrders(tx, bookingId);
}

/** The event keeps who acted, and the appointment as it stood until then. */
export async function recordEvent(
  { db, now }: Tx,
  request: LockedRequest,
  kind: EventKind,
  note?: string,
): Promise<void> {
  const { id: requestId, booking, startsAt, state } = request;
  await db
    .insertInto('requestEvents')
    .values({ requestId, bookingId: booking?.id, kind, mover: state.relation, note, startsAt, at: now })
    .execute();
}
