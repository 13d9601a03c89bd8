// What every action on a request does: lock it, pass the lifecycle's table, and write its rows.
import type { Updateable } from 'kysely';
import type { EventKind } from '../../../contract/api/timeline/timeline.ts';
import { findObstacle, type Mover } from '../../../contract/rules/lifecycles/lifecycle.ts';
import { type RequestMoveName, requestMoves, type RequestStatus } from '../../../contract/rules/lifecycles/request.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { freeUse } from '../coupons/uses.ts';
import { recordEvent } from '../timeline/record-event.ts';
import { overtakeAssignment } from './assignments/close-assignment.ts';
import { readRequest, relationOf, type RequestRow, requestStateOf, type Viewer } from './request-rows.ts';

/** A request as it stood when it was locked, with who is moving it. The lock covers its offers too. */
export type LockedRequest = RequestRow & { mover: Mover };

export async function lockRequest(tx: Tx, by: Viewer, id: number): Promise<LockedRequest> {
  // Two statements: the one that waits for the lock would read the other tables as they were before the wait.
  await tx.db
    .selectFrom('requests')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  const row = await readRequest(tx, id, by);

  const mover = by === 'system' ? by : relationOf(row, by);
  if (!mover) throw notFound();
  return { ...row, mover };
}

/** Refuses a move that the table does not allow, and otherwise gives the request the status that the table names. */
export async function move(tx: Tx, request: LockedRequest, name: RequestMoveName): Promise<void> {
  const obstacle = findObstacle(requestMoves[name], requestStateOf(tx, request, request.mover));
  if (obstacle) throw new Refusal(obstacle);
  const status = requestMoves[name].to;
  if (status) await setStatus(tx, request, status);
}

/** A request that is called off frees its coupon's use. One that only waits for another worker keeps it. */
export async function setStatus(tx: Tx, request: RequestRow, status: RequestStatus): Promise<void> {
  await updateRequest(tx, request, { status });
  if (status !== 'pending') await overtakeAssignment(tx, request);
  if (request.couponUseId && (status === 'cancelled' || status === 'expired')) await freeUse(tx, request.couponUseId);
}

export async function lockAndMove(tx: Tx, by: Actor, id: number, name: RequestMoveName): Promise<LockedRequest> {
  const request = await lockRequest(tx, by, id);
  await move(tx, request, name);
  return request;
}

/** Refuses a worker's answer if the customer has changed the terms since the worker read them. */
export function checkTermsVersion(request: RequestRow, seenVersion: number | undefined): void {
  if (seenVersion !== undefined && seenVersion !== request.termsVersion) throw new Refusal('request.changed');
}

export async function updateRequest(
  { db }: Tx,
  { id }: { id: number },
  change: Updateable<Tables['requests']>,
): Promise<void> {
  await db.updateTable('requests').set(change).where('id', '=', id).execute();
}

export function recordRequestEvent(tx: Tx, request: LockedRequest, kind: EventKind, note?: string): Promise<void> {
  const { id: requestId, mover, startsAt } = request;
  return recordEvent(tx, { requestId, kind, mover, startsAt, note });
}
