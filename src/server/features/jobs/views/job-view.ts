import type { Job } from '../../../../contract/api/jobs/jobs.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { commissionOn, toPounds } from '../../../../contract/rules/money.ts';
import { may } from '../../../../contract/rules/staff.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { toVoiceNote, voiceNoteIn } from '../../media/voice-notes.ts';
import { readJobTimeline } from '../../timeline/queries.ts';
import { readWorker } from '../../workers/queries.ts';
import { amountToPay } from '../amount-to-pay.ts';
import { readBill } from '../bill/bill.ts';
import { listJobPhotos } from '../job-photos.ts';
import { type JobRow, readJob } from '../job-rows.ts';
import { listStages } from '../stages/stage-view.ts';
import { stagingOf } from '../stages/staging.ts';
import { listVisits } from '../visits/visit-rows.ts';
import { showWork } from './booked-items.ts';

/** All of a job, for an admin. */
export async function viewJob(scope: Scope, viewer: Actor, id: number): Promise<Job> {
  const job = await readJob(scope, id);
  return {
    ...job,
    ...showWork(scope.lang, job),
    voiceNote: await readVoiceNote(scope, id),
    photos: await listJobPhotos(scope, id),
    serviceName: nameIn(scope.lang, job),
    isInspection: isStillInspection(job),
    worker: { ...(await readWorker(scope, job.workerId)), phone: job.workerPhone },
    price: toPounds(amountToPay(job)),
    visits: await listVisits(scope, id),
    stages: await listStages(scope, job),
    staging: stagingOf(job),
    progress: job.visit.progress,
    bill: await readBill(scope, job),
    commission: commissionOf(job, viewer),
    timeline: await readJobTimeline(scope, job),
    createdAt: job.createdAt.toISOString(),
    endedAt: job.endedAt?.toISOString() ?? null,
  };
}

/** An approved extra makes an inspection a repair. */
export const isStillInspection = (job: JobRow) => job.isInspection && job.extrasTotal === 0;

/** In pounds. It is for the worker, and for the staff who collect it. */
export function commissionOf(job: JobRow, { role, staffRole }: Actor): number | null {
  const maySee = role === 'Worker' || may(staffRole, 'commission');
  return maySee ? toPounds(commissionOn(job.price, job.commissionBasisPoints)) : null;
}

async function readVoiceNote(scope: Scope, jobId: number): Promise<Job['voiceNote']> {
  const { voiceNote } = await scope.db
    .selectFrom('jobs')
    .select(voiceNoteIn('jobs.voiceNoteId').as('voiceNote'))
    .where('id', '=', jobId)
    .executeTakeFirstOrThrow();
  return toVoiceNote(scope, voiceNote);
}
