// Books a project's days in its worker's calendar: when it is quoted and accepted, moved, or made longer.
import type { QuotedStage } from '../../../../contract/api/projects/quotes.ts';
import { after, cairoDay, MINUTE, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import { locales } from '../../../../contract/rules/lang.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import type { Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { planMoreDays, planStageDays } from '../../calendar/project-days.ts';
import { subtract } from '../../calendar/ranges.ts';
import { readJob } from '../../jobs/job-rows.ts';
import type { JobChange, LockedJob } from '../../jobs/moves.ts';
import { listStageRows, setStageDays, shifted } from '../../jobs/stages/stage-rows.ts';
import {
  addFurtherDays,
  findTakenDay,
  freeFurtherDays,
  minutesOf,
  type Stretch,
} from '../../jobs/visits/further-days.ts';
import { checkProjectCanStart, moveVisit } from '../../jobs/visits/move-date.ts';
import { updateVisit } from '../../jobs/visits/visit-rows.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { askForOtherTimes } from '../offers/ask-for-times.ts';

const HALF_HOUR = 30 * MINUTE;

/** The first visit and the further days that these stages would take, if they were booked now. */
async function planFromNow(tx: Tx, workerId: string, stages: QuotedStage[]) {
  const notBefore = new Date(Math.ceil((tx.now.getTime() + 1) / HALF_HOUR) * HALF_HOUR);
  const [first, ...furtherDays] = await planStageDays(tx, workerId, stages, { notBefore });
  return first && { startsAt: new Date(first[0]), minutes: minutesOf(first), furtherDays };
}

/** For a quote that is being sent. Nothing is held until it is accepted. */
export async function readQuoteStart(tx: Tx, workerId: string, stages: QuotedStage[]) {
  const taken = await findTakenDay(tx, workerId, stages);
  if (taken) {
    const day = new Date(taken).toLocaleDateString(locales[tx.lang], {
      timeZone: 'UTC',
      day: 'numeric',
      month: 'long',
    });
    throw new Refusal('quote.daysTaken', { field: 'stages', values: { day } });
  }
  const plan = await planFromNow(tx, workerId, stages);
  if (!plan) throw badField('stages.0.from', 'past');
  return { startsAt: plan.startsAt, minutes: plan.minutes };
}

/** For a quote that is being accepted. The worker's lock keeps the days free until the transaction ends. */
export async function reserveDays(tx: Tx, workerId: string, stages: QuotedStage[]) {
  await lockWorker(tx, workerId);
  const isStale = stages.some(({ from }) => startOfDay(from) < startOfDay(cairoDay(tx.now)));
  const plan = !isStale && !(await findTakenDay(tx, workerId, stages)) && (await planFromNow(tx, workerId, stages));
  if (!plan) throw new Refusal('quote.daysGone');
  return plan;
}

export async function addWorkingDays(tx: Tx, jobId: number, count: number): Promise<void> {
  if (count === 0) return;
  const job = await readJob(tx, jobId);
  await lockWorker(tx, job.workerId);
  const lastMinute = after(new Date(job.stageTotals?.endsAt ?? tx.now), -MINUTE);
  const lastDay = cairoDay(lastMinute > tx.now ? lastMinute : tx.now);
  await addFurtherDays(tx, job, await planMoreDays(tx, job.workerId, lastDay, count));
  await tx.enqueue(askForOtherTimes, { workerId: job.workerId });
}

/** A new start moves every stage by as many days, and books the working days afresh. */
export async function moveProject(tx: Tx, job: LockedJob, startsAt: Date): Promise<JobChange> {
  const { id: jobId, workerId } = job;
  await checkProjectCanStart(tx, job, startsAt);
  const stages = shifted(await listStageRows(tx, jobId), cairoDay(startsAt));
  await setStageDays(tx, stages);

  const days = await planStageDays(tx, workerId, stages, { notBefore: startsAt, jobId });
  const start = startsAt.getTime();
  // The two may agree on a time outside the worker's hours. The first visit then has the usual length.
  const first: Stretch = days[0]?.[0] === start ? days[0] : [start, start + limits.usualVisitMinutes * MINUTE];
  const minutes = minutesOf(first);

  await freeFurtherDays(tx, jobId);
  await updateVisit(tx, job.visit, { minutes });
  const change = await moveVisit(tx, { ...job, visit: { ...job.visit, minutes } }, startsAt);
  await addFurtherDays(tx, job, subtract(days, [first]));
  await addWorkingDays(tx, jobId, job.stageTotals?.extraDays ?? 0);
  return change;
}
