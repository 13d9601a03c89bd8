import { sql } from 'kysely';
import type { CaseOrigin, Ruling } from '../../../../contract/api/jobs/cases.ts';
import { after } from '../../../../contract/rules/cairo-time.ts';
import { areAllAccepted } from '../../../../contract/rules/projects/staging.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { answerDeadline, earlier, visitDeadline } from '../deadlines.ts';
import { endAsCancelled } from '../endings/cancel-job.ts';
import { endJob } from '../endings/end-job.ts';
import { readJob } from '../job-rows.ts';
import { checkMove, type JobChange, type LockedJob, recordJobEvent } from '../moves.ts';
import { recordFinding } from '../payments/record-payment.ts';
import { acceptedNow, listStageRows, updateOpenStages } from '../stages/stage-rows.ts';
import { earnedOf } from '../stages/staging.ts';
import { tellBoth, tellCustomer } from '../tell.ts';
import { updateVisit } from '../visits/visit-rows.ts';

export async function resolveCase(
  tx: Tx,
  job: LockedJob,
  { admin, caseId, outcome, note, amount, acceptedStageIds = [] }: Ruling & { admin: Actor; caseId: number },
): Promise<JobChange | void> {
  const closed = await tx.db
    .updateTable('cases')
    .set({ outcome, note, closedAt: tx.now, closedBy: admin.id })
    .where('id', '=', caseId)
    .where('closedAt', 'is', null)
    .returning(['origin', 'openedAt', 'paymentId'])
    .executeTakeFirstOrThrow(() => new Refusal('case.closed'));

  const hasHeldJob = closed.paymentId === null;
  if (closed.paymentId !== null) {
    if (outcome !== 'dismiss') throw new Refusal('case.aboutPayment', { field: 'outcome' });
    if (amount) await recordFinding(tx, job, closed.paymentId, amount);
  }
  if (hasHeldJob) await recordJobEvent(tx, job, 'caseClosed', note);
  await tellBoth(tx, job, 'caseClosed', { reason: note });
  await audit(tx, admin.id, 'case.resolve', String(caseId), { outcome });

  if (outcome === 'dismiss') return hasHeldJob ? resumeDeadline(tx, job, closed) : undefined;
  return outcome === 'complete' ? ruleComplete(tx, job) : ruleCancel(tx, job, acceptedStageIds);
}

async function ruleComplete(tx: Tx, job: LockedJob): Promise<JobChange> {
  const change = await endJob(tx, job, 'ruleComplete');
  await tellBoth(tx, job, 'completed');
  return change;
}

/** The admin may find that stages were done which the customer has not accepted. */
async function ruleCancel(tx: Tx, locked: LockedJob, stageIds: number[]): Promise<JobChange> {
  checkMove(tx, locked, 'ruleCancel');
  const ownIds = (await listStageRows(tx, locked.id)).map(({ id }) => id);
  if (stageIds.some((id) => !ownIds.includes(id))) throw badField('acceptedStageIds', 'invalid');
  if (stageIds.length > 0)
    await updateOpenStages(tx, locked.id).set(acceptedNow(tx)).where('id', 'in', stageIds).execute();

  const job = { ...(await readJob(tx, locked.id)), mover: locked.mover };
  if (job.stageTotals && areAllAccepted(job.stageTotals)) return ruleComplete(tx, job);
  const change = await endAsCancelled(tx, job, 'ruleCancel');
  if (earnedOf(job) === 0) await tellCustomer(tx, job, 'requestClosed');
  return change;
}

/** Each deadline goes on from where the case paused it. One that had run out, and so opened the case, starts afresh. */
async function resumeDeadline(
  tx: Tx,
  { id, visit }: LockedJob,
  { origin, openedAt }: { origin: CaseOrigin; openedAt: Date },
): Promise<void> {
  // A completed job has none.
  if (!visit.dueAt) return;
  const paused = tx.now.getTime() - openedAt.getTime();
  await updateOpenStages(tx, id)
    .set({ dueAt: sql`least(due_at + ${paused}::bigint * interval '1 millisecond', ${answerDeadline(tx.now)})` })
    .where('status', '=', 'delivered')
    .execute();

  const afresh = visitDeadline(visit, tx.now);
  const resumed = after(visit.dueAt, paused);
  await updateVisit(tx, visit, { dueAt: origin === 'silence' ? afresh : earlier(resumed, afresh) });
}
