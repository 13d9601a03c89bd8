import type { CaseOrigin } from '../../../contract/api/jobs/cases.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { listAdminIds } from '../accounts/queries.ts';
import { notify } from '../notifications/notify.ts';
import { bookingOf, lockAndMove, type LockedRequest, recordEvent } from './moves.ts';
import { tellBoth, tellWorker } from './tell.ts';

export async function reportProblem(tx: Tx, party: Actor, id: number, { reason }: { reason: string }): Promise<void> {
  const request = await lockAndMove(tx, party, id, 'report');
  await openCase(tx, request, party.role === 'Worker' ? 'worker' : 'customer', reason);
}

export async function claimWarranty(
  tx: Tx,
  customer: Actor,
  id: number,
  { reason }: { reason?: string },
): Promise<void> {
  await openCase(tx, await lockAndMove(tx, customer, id, 'claimWarranty'), 'warranty', reason);
}

/** While it is open, the clock leaves the booking alone. Its reason is for the admin, not for the other party. */
export async function openCase(tx: Tx, request: LockedRequest, origin: CaseOrigin, reason?: string): Promise<void> {
  const { id } = await tx.db
    .insertInto('cases')
    .values({ requestId: request.id, bookingId: bookingOf(request).id, origin, reason, openedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();

  const isClaim = origin === 'warranty';
  await recordEvent(tx, request, isClaim ? 'claimed' : 'caseOpened');
  await (isClaim ? tellWorker(tx, request, 'warrantyClaimed') : tellBoth(tx, request, 'caseOpened'));
  await notify(tx, await listAdminIds(tx), 'caseWaiting', `/admin/cases/${id}`, { id: request.id });
}
