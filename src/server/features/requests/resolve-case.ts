import { after } from '../../../contract/rules/cairo-time.ts';
import type { CaseOrigin, Ruling } from '../../../contract/api/jobs/cases.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { closeCancelled } from './cancel-request.ts';
import { completeBooking } from './complete-request.ts';
import { bookingOf, type LockedRequest, lockRequest, move, recordEvent, updateBooking } from './moves.ts';
import { dueOf, earlier } from './schedule.ts';
import { tellBoth, tellCustomer } from './tell.ts';

export async function resolveCase(tx: Tx, admin: Actor, caseId: number, { outcome, note }: Ruling): Promise<void> {
  const { requestId } = await tx.db
    .selectFrom('cases')
    .select('requestId')
    .where('id', '=', caseId)
    .executeTakeFirstOrThrow(notFound);
  const request = await lockRequest(tx, admin, requestId);
  const closed = await tx.db
    .updateTable('cases')
    .set({ outcome, note, closedAt: tx.now, closedBy: admin.id })
    .where('id', '=', caseId)
    .where('closedAt', 'is', null)
    .returning(['origin', 'openedAt'])
    .executeTakeFirstOrThrow(() => new Refusal('case.closed'));

  await recordEvent(tx, request, 'caseClosed', note);
  await tellBoth(tx, request, 'caseClosed', { reason: note });
  await audit(tx, admin.id, 'case.resolve', String(caseId), { outcome });

  if (outcome === 'complete') {
    await move(tx, request, 'ruleComplete');
    await completeBooking(tx, request);
    await tellBoth(tx, request, 'completed');
  } else if (outcome === 'cancel') {
    await move(tx, request, 'ruleCancel');
    await closeCancelled(tx, request);
    await tellCustomer(tx, request, 'requestClosed');
  } else if (request.status === 'waitingForExecution') {
    await restartClock(tx, request, closed);
  }
}

/** The clock goes on from where the case paused it. One that had run out, and so opened the case, starts afresh. */
function restartClock(
  tx: Tx,
  request: LockedRequest,
  { origin, openedAt }: { origin: CaseOrigin; openedAt: Date },
): Promise<void> {
  const booking = bookingOf(request);
  const afresh = dueOf(booking, request.startsAt, tx.now);
  const resumed = after(new Date(booking.dueAt), tx.now.getTime() - openedAt.getTime());
  return updateBooking(tx, request, { dueAt: origin === 'silence' ? afresh : earlier(resumed, afresh) });
}
