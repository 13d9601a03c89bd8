import { after, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import type { Scope, Tx } from '../../../platform/context.ts';
import type { LockedJob } from '../../jobs/moves.ts';
import { tellCustomer } from '../../jobs/tell.ts';
import { hideRequest } from '../hide-request.ts';
import { type LockedRequest, move, recordRequestEvent } from '../moves.ts';
import type { RequestRow } from '../request-rows.ts';
import { alertOperator, startCalling } from './waves.ts';

const STAYS_URGENT = 6 * HOUR;

/** Nobody is sent unasked, at a second fee, for a visit that has taken place, is long past, or was moved to another time. */
function isStillUrgent({ startsAt, progress }: LockedJob['visit'], now: Date): boolean {
  if (progress === 'arrived') return false;
  return startsAt >= after(now, -STAYS_URGENT) && startsAt <= after(now, limits.etaMinutes * MINUTE);
}

/** Whether staff may still send a worker to a call that ended with nobody, if its customer agrees. */
export function isRevivable({ now }: Scope, { kind, status, repostedAs, startsAt }: RequestRow): boolean {
  return kind === 'urgent' && status === 'expired' && !repostedAs && startsAt >= after(now, -STAYS_URGENT);
}

/** For a call whose job has fallen through, and whose request is pending again. */
export async function restartCall(tx: Tx, request: LockedRequest, job: LockedJob, reason?: string): Promise<void> {
  await hideRequest(tx, job.workerId, request.id);

  if (!isStillUrgent(job.visit, tx.now)) {
    const lapsed: LockedRequest = { ...request, status: 'pending', mover: 'system' };
    await move(tx, lapsed, 'expire');
    await recordRequestEvent(tx, lapsed, 'expired');
    return tellCustomer(tx, job, 'urgentWorkerGone', { reason });
  }

  const hasCalled = await startCalling(tx, request);
  if (!hasCalled) await alertOperator(tx, request);
  await tellCustomer(tx, job, hasCalled ? 'urgentRestarted' : 'urgentNobodyElse', { reason });
}
