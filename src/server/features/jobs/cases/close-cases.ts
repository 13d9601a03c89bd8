// The two ways in which a case closes without an admin's ruling.
import type { CaseOutcome } from '../../../../contract/api/jobs/cases.ts';
import { isLive } from '../../../../contract/rules/lifecycles/job-payment.ts';
import type { Tx } from '../../../platform/context.ts';
import { type LockedJob, recordJobEvent } from '../moves.ts';
import { listMoneyRecords } from '../payments/payment-rows.ts';
import { tellCustomer, tellWorker } from '../tell.ts';
import { holdsItsJob } from './case-queries.ts';

function updateOpenCases({ db }: Tx, job: LockedJob) {
  return db.updateTable('cases').where('jobId', '=', job.id).where(holdsItsJob).returning('id');
}

/** By completing the job or agreeing to stop it, the customer settles any case but the worker's, which may be about the worker's pay. */
export async function closeCasesOnCompletion(tx: Tx, job: LockedJob, outcome: CaseOutcome = 'complete'): Promise<void> {
  const closed = await updateOpenCases(tx, job)
    .where('origin', '<>', 'worker')
    .set({ outcome, closedAt: tx.now, closedBy: job.customerId })
    .execute();
  if (closed.length > 0) await recordJobEvent(tx, job, 'caseClosed');
}

/** The job is about to end because one party is suspended. Unless money has been paid, that leaves nothing to rule on. */
export async function closeCasesOnSuspension(tx: Tx, job: LockedJob, suspendedId: string): Promise<void> {
  if ((await listMoneyRecords(tx.db, job.id)).some(isLive)) return;
  const closed = await updateOpenCases(tx, job).set({ outcome: 'suspension', closedAt: tx.now }).execute();
  if (closed.length === 0) return;
  await recordJobEvent(tx, job, 'caseClosed');
  await (suspendedId === job.workerId ? tellCustomer : tellWorker)(tx, job, 'caseClosedBySuspension');
}
