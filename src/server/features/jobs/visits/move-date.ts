// Either party may propose another time for the current visit. It moves only if the other agrees.
import { after, cairoDay, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { NoticeKind } from '../../notifications/notice-kinds.ts';
import { readJob } from '../job-rows.ts';
import { rescheduleOrders } from '../materials/job-orders.ts';
import { checkMove, type JobChange, type LockedJob, partyOf, recordJobEvent } from '../moves.ts';
import { listStageRows, shifted } from '../stages/stage-rows.ts';
import { tellBoth, tellCustomer, tellOtherParty, tellWorker } from '../tell.ts';
import { closeLateness } from './alerts/alert-rows.ts';
import { reserveTime } from './busy-times.ts';
import { isCodeLocked, newDoorCode } from './door-code.ts';
import { findTakenDay } from './further-days.ts';
import { nextReminder } from './reminder-times.ts';
import { checkIsAhead, readSlot, type Slot } from './slots.ts';
import { NO_PROPOSAL, touchVisit, updateVisit } from './visit-rows.ts';

/** Replaces any earlier proposal, from either side. */
export async function proposeDate(tx: Tx, job: LockedJob, slot: Slot): Promise<void> {
  checkMove(tx, job, 'proposeDate');
  const proposedStartsAt = readSlot(slot);
  checkIsAhead(proposedStartsAt, tx.now);
  if (job.stageTotals) await checkProjectCanStart(tx, job, proposedStartsAt);
  else await reserveTime(tx, timeOf(job, proposedStartsAt));

  await touchVisit(tx, job.visit, { proposedStartsAt, proposedBy: partyOf(job) });
  await tellOtherParty(tx, job, 'dateProposed', { when: proposedStartsAt.toISOString() });
}

/** Its days are booked around ordinary visits, so only its first hours must be wholly free. */
export async function checkProjectCanStart(tx: Tx, job: LockedJob, startsAt: Date): Promise<void> {
  await reserveTime(tx, { ...timeOf(job, startsAt), minutes: limits.usualVisitMinutes });
  const stages = shifted(await listStageRows(tx, job.id), cairoDay(startsAt));
  if (await findTakenDay(tx, job.workerId, stages, job.id)) throw new Refusal('slot.taken');
}

export interface DateAnswer {
  agree: boolean;
  /** With it, the answer counts only if that is still the proposal. */
  startsAt?: string;
}

/** Gives the agreed time, for the caller to move the job to. A no is settled here. */
export async function settleProposal(tx: Tx, job: LockedJob, answer: DateAnswer): Promise<Date | void> {
  checkMove(tx, job, 'answerDate');
  const proposed = job.visit.proposedStartsAt;
  if (!proposed || (answer.startsAt !== undefined && Date.parse(answer.startsAt) !== proposed.getTime()))
    throw new Refusal('request.changed');

  if (answer.agree) return proposed;
  await updateVisit(tx, job.visit, NO_PROPOSAL);
  await tellOtherParty(tx, job, 'dateKept');
}

function timeOf({ id, workerId, visit }: LockedJob, startsAt: Date) {
  return { workerId, startsAt, minutes: visit.minutes, isFirm: visit.isFirm, exceptJobId: id };
}

/** A worker who was not asked needs a louder notice than the usual one. */
export async function moveVisit(
  tx: Tx,
  job: LockedJob,
  startsAt: Date,
  toWorker: NoticeKind = 'dateMoved',
): Promise<JobChange> {
  await reserveTime(tx, timeOf(job, startsAt));
  const endsAt = after(startsAt, job.visit.minutes * MINUTE);
  await touchVisit(tx, job.visit, {
    ...NO_PROPOSAL,
    startsAt,
    endsAt,
    remindAt: nextReminder(startsAt, tx.now),
    // Setting off or arriving on the old date is no progress towards the new one.
    progress: 'booked',
    arrivesAt: null,
    arrivedAt: null,
    isHeldUp: false,
    ...(isCodeLocked(job.visit) && { doorCode: await newDoorCode(tx, job.id), wrongCodes: 0 }),
  });
  await closeLateness(tx, job.id);
  await rescheduleOrders(tx, job.id, startsAt);
  await recordJobEvent(tx, job, 'dateMoved');

  const moved = await readJob(tx, job.id);
  await tellCustomer(tx, moved, 'dateMoved');
  await tellWorker(tx, moved, toWorker);
  if (moved.hasClash) await tellBoth(tx, moved, 'clash');
  return { movedTo: startsAt };
}
