import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { holdsItsJob } from './cases/case-queries.ts';
import { openCase } from './cases/open-case.ts';
import { silenceDeadline } from './deadlines.ts';
import { endJob } from './endings/end-job.ts';
import { readJob } from './job-rows.ts';
import { checkMove, type JobChange, type LockedJob } from './moves.ts';
import { acceptStage, listUnansweredIds } from './stages/answer-stage.ts';
import { tellBoth } from './tell.ts';
import { updateVisit } from './visits/visit-rows.ts';

/** The requests whose job has passed a deadline. An open case pauses a job's deadlines. */
export async function listOverdueRequestIds({ db, now }: Scope): Promise<number[]> {
  const jobs = await db
    .selectFrom('jobs')
    .select('requestId')
    .where(
      sql<boolean>`id in (select id from jobs where confirm_by <= ${now}
        union all select job_id from visits where due_at <= ${now}
        union all select job_id from stages where due_at <= ${now})`,
    )
    .where(sql<boolean>`not exists (select from cases where job_id = jobs.id and ${holdsItsJob})`)
    .execute();
  return jobs.map(({ requestId }) => requestId);
}

/** Does nothing if someone has answered since the job was found to be overdue. */
export async function actOnDeadline(tx: Tx, job: LockedJob): Promise<JobChange | void> {
  if (job.hasOpenCase) return;
  for (const stageId of await listUnansweredIds(tx, job)) {
    const change = await acceptStage(tx, job, stageId);
    if (change) return change;
  }
  const deadline = job.confirmBy ?? (await readJob(tx, job.id)).visit.dueAt;
  if (!deadline || deadline > tx.now) return;

  if (!job.priceConfirmed) {
    const change = await endJob(tx, job, 'lapsePrice');
    await tellBoth(tx, job, 'priceLapsed');
    return change;
  }
  if (job.visit.progress === 'finished') {
    const change = await endJob(tx, job, 'completeUnanswered');
    await tellBoth(tx, job, 'completed');
    return change;
  }
  const dueAt = job.stageTotals && silenceDeadline(new Date(job.stageTotals.endsAt));
  if (dueAt && dueAt > tx.now) return updateVisit(tx, job.visit, { dueAt });
  checkMove(tx, job, 'flagSilence');
  await openCase(tx, job, 'silence');
}
