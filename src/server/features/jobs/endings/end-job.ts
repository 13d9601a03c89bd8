import type { EventKind } from '../../../../contract/api/timeline/timeline.ts';
import { withoutRepeats } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { type EndingMoveName, jobMoves } from '../../../../contract/rules/lifecycles/job.ts';
import type { Tx } from '../../../platform/context.ts';
import { countCompletedJob } from '../../workers/count-completed-job.ts';
import { holdOrders, stopAwaitingOrders } from '../materials/job-orders.ts';
import { checkMove, type JobChange, type LockedJob, recordJobEvent, updateJob } from '../moves.ts';
import { listMoneyRecords, totalOf } from '../payments/payment-rows.ts';
import { acceptedNow, updateOpenStages } from '../stages/stage-rows.ts';
import { tellBoth } from '../tell.ts';
import { freeFurtherDays } from '../visits/further-days.ts';
import { closeVisits } from '../visits/visit-rows.ts';

/** Moves that the timeline tells apart from others with the same ending. */
const ownEvents: Partial<Record<EndingMoveName, EventKind>> = {
  changeWorker: 'workerChanged',
  reassign: 'reassigned',
  stop: 'stopped',
};

/** Every way in which a job ends comes here. The lifecycle's table gives its status, and the note goes on the timeline. */
export async function endJob(tx: Tx, job: LockedJob, move: EndingMoveName, note?: string): Promise<JobChange> {
  checkMove(tx, job, move);
  const ending = jobMoves[move].to;

  await updateJob(tx, job, { status: ending, confirmBy: null, stopAskedBy: null, endedAt: tx.now });
  await closeVisits(tx, job.id);
  const isWhole = ending === 'completed' && move !== 'stop';
  if (job.stageTotals) await closeStages(tx, job.id, isWhole);
  await lapseExtras(tx, job.id);
  if (ending === 'completed') await countCompletedJob(tx, job.workerId);
  else await mentionPayments(tx, job);
  await stopAwaitingOrders(tx, job.id);
  // A menu job that falls through may get another worker at once, so its request decides.
  const isLeftWithoutWorker = job.kind === 'menu' ? ending === 'cancelled' : !isWhole;
  if (isLeftWithoutWorker && move !== 'reassign') await holdOrders(tx, job.id);
  await recordJobEvent(tx, job, ownEvents[move] ?? ending, note);
  return { ending, note };
}

/** A project that is completed whole has all its stages accepted. However it ends, the days still ahead are freed. */
async function closeStages(tx: Tx, jobId: number, isWhole: boolean): Promise<void> {
  await updateOpenStages(tx, jobId)
    .set(isWhole ? acceptedNow(tx) : { status: 'dropped', dueAt: null })
    .execute();
  await freeFurtherDays(tx, jobId, tx.now);
}

async function mentionPayments(tx: Tx, job: LockedJob): Promise<void> {
  const price = totalOf(withoutRepeats(await listMoneyRecords(tx.db, job.id)));
  if (price > 0) await tellBoth(tx, job, 'moneyLeft', { price });
}

async function lapseExtras({ db, now }: Tx, jobId: number): Promise<void> {
  await db
    .updateTable('extras')
    .set({ status: 'lapsed', closedAt: now })
    .where((eb) => eb.and({ jobId, status: 'asked' }))
    .execute();
}
