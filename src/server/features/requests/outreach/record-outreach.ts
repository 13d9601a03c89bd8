// Keeps who was told of a request, who opened it, and to whom staff widened it.
import { sql } from 'kysely';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import type { Actor, Scope, Tx } from '../../../platform/context.ts';
import type { LockedRequest } from '../moves.ts';
import { announcementOf, districtFactOf, tell } from '../tell.ts';

export async function recordTold({ db }: Tx, requestId: number, workerIds: string[]): Promise<void> {
  if (workerIds.length === 0) return;
  const toldIds = sql<string[]>`array(select distinct unnest(request_announcements.told_ids || excluded.told_ids))`;
  await db
    .insertInto('requestAnnouncements')
    .values({ requestId, toldIds: workerIds })
    .onConflict((conflict) => conflict.column('requestId').doUpdateSet({ toldIds }))
    .execute();
}

/** Only the first look is written, and only by a worker who could answer. Seeing its card in a list is no opening. */
export async function recordOpening(
  { db, now }: Scope,
  viewer: Actor,
  { id, relation }: RequestSummary,
): Promise<void> {
  if (relation !== 'matchingWorker' && relation !== 'namedWorker') return;
  await db
    .insertInto('requestOpenings')
    .values({ requestId: id, workerId: viewer.id, openedAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Lets workers who do not match an open request see it and make offers. */
export async function addInvitations({ db }: Tx, requestId: number, workerIds: string[]): Promise<void> {
  await db
    .insertInto('requestInvitations')
    .values(workerIds.map((workerId) => ({ requestId, workerId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function inviteWorkers(tx: Tx, request: LockedRequest, workerIds: string[]): Promise<void> {
  await addInvitations(tx, request.id, workerIds);
  await recordTold(tx, request.id, workerIds);
  await tell(tx, workerIds, request, announcementOf(request), await districtFactOf(tx, request));
}
