import type { CaseOrigin } from '../../../../contract/api/jobs/cases.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { listAdminIds } from '../../accounts/queries.ts';
import { notify } from '../../notifications/notify.ts';
import { checkMove, type LockedJob, recordJobEvent } from '../moves.ts';
import { tellBoth, tellWorker } from '../tell.ts';

export async function reportProblem(tx: Tx, job: LockedJob, { reason }: { reason: string }): Promise<void> {
  checkMove(tx, job, 'report');
  await openCase(tx, job, job.mover === 'owner' ? 'customer' : 'worker', reason);
}

export async function claimWarranty(tx: Tx, job: LockedJob, { reason }: { reason?: string }): Promise<void> {
  checkMove(tx, job, 'claimWarranty');
  await openCase(tx, job, 'warranty', reason);
}

/** An open case pauses the job's deadlines. Its reason is for the admin, and the other party does not see it. */
export async function openCase(tx: Tx, job: LockedJob, origin: CaseOrigin, reason?: string): Promise<void> {
  const { id } = await tx.db
    .insertInto('cases')
    .values({ jobId: job.id, origin, reason, openedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();

  const isClaim = origin === 'warranty';
  await recordJobEvent(tx, job, isClaim ? 'claimed' : 'caseOpened');
  await (isClaim ? tellWorker(tx, job, 'warrantyClaimed') : tellBoth(tx, job, 'caseOpened'));
  await notify(tx, await listAdminIds(tx), 'caseWaiting', paths.admin.cases(id), { id: job.requestId });
}
