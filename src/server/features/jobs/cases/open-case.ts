import type { Insertable } from 'kysely';
import type { CaseOrigin } from '../../../../contract/api/jobs/cases.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { claimVoiceNote } from '../../media/voice-notes.ts';
import { notify } from '../../notifications/notify.ts';
import { checkOwnPhoto } from '../job-photos.ts';
import { checkMove, type LockedJob, recordJobEvent } from '../moves.ts';
import { tellBoth, tellWorker } from '../tell.ts';

export async function reportProblem(tx: Tx, job: LockedJob, { reason }: { reason: string }): Promise<void> {
  checkMove(tx, job, 'report');
  await openCase(tx, job, originOf(job), reason);
}

export async function claimWarranty(
  tx: Tx,
  job: LockedJob,
  { reason, photoId, ...claim }: { reason?: string; voiceNoteId?: number; photoId?: number },
): Promise<void> {
  checkMove(tx, job, 'claimWarranty');
  if (photoId) await checkOwnPhoto(tx, job.customerId, photoId);
  const voiceNoteId = await claimVoiceNote(tx, job.customerId, claim.voiceNoteId);
  await addCase(tx, job, { origin: 'warranty', reason, voiceNoteId, photoId });
  await recordJobEvent(tx, job, 'claimed');
  await tellWorker(tx, job, 'warrantyClaimed', { reason });
}

/** An open case pauses the job's deadlines. Its reason is for the admin, and the other party does not see it. */
export async function openCase(tx: Tx, job: LockedJob, origin: CaseOrigin, reason?: string): Promise<void> {
  await addCase(tx, job, { origin, reason });
  await recordJobEvent(tx, job, 'caseOpened');
  await tellBoth(tx, job, 'caseOpened');
}

/** It leaves the job as it is, which may have ended long ago. */
export function openPaymentCase(tx: Tx, job: LockedJob, paymentId: number): Promise<void> {
  return addCase(tx, job, { origin: originOf(job), paymentId });
}

const originOf = (job: LockedJob) => (job.mover === 'owner' ? 'customer' : 'worker');

async function addCase(
  tx: Tx,
  job: LockedJob,
  details: Omit<Insertable<Tables['cases']>, 'jobId' | 'openedAt'>,
): Promise<void> {
  const { id } = await tx.db
    .insertInto('cases')
    .values({ ...details, jobId: job.id, openedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await notify(tx, await listStaffIds(tx, 'requests'), 'caseWaiting', paths.admin.cases(id), { id: job.requestId });
}
