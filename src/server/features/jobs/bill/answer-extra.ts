import type { Selectable } from 'kysely';
import type { Actor, Tx } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { badField, notFound, Refusal } from '../../../platform/refusal.ts';
import { lockTrip } from '../materials/job-orders.ts';
import { amountToPay } from '../amount-to-pay.ts';
import { type Choice, orderMaterials } from '../materials/order-materials.ts';
import { checkMove, type LockedJob, lockOwnJob, updateJob } from '../moves.ts';
import { lapseStopRequest } from '../stages/lapse-stop.ts';
import { tellCustomer, tellWorker } from '../tell.ts';

/** For an extra that has just been approved. */
export async function addExtraToBill(
  tx: Tx,
  customer: Actor,
  job: LockedJob,
  extra: Selectable<Tables['extras']>,
  choice: Choice,
): Promise<void> {
  const price = job.price + extra.amount;
  await updateJob(tx, job, { price, extrasTotal: job.extrasTotal + extra.amount });
  await lapseStopRequest(tx, job);

  const trip = extra.materials.length > 0 ? await lockTrip(tx, job) : undefined;
  const orderId = await orderMaterials(tx, customer, job, extra.materials, choice, trip);
  if (orderId === null && extra.amount === 0 && extra.days === 0) throw badField('materialProductIds', 'required');
  await tx.db.updateTable('extras').set({ orderId }).where('id', '=', extra.id).execute();
  await tellWorker(tx, job, 'extraApproved', { price: amountToPay({ ...job, price }) });
}

/** This and `withdrawExtra` give the id of the job's request. */
export async function declineExtra(tx: Tx, customer: Actor, id: number): Promise<number> {
  const { job } = await closeExtra(tx, customer, id, 'declined');
  await tellWorker(tx, job, 'extraDeclined');
  return job.requestId;
}

export async function withdrawExtra(tx: Tx, worker: Actor, id: number): Promise<number> {
  const { job } = await closeExtra(tx, worker, id, 'withdrawn');
  await tellCustomer(tx, job, 'extraWithdrawn');
  return job.requestId;
}

export async function closeExtra(tx: Tx, party: Actor, id: number, status: 'approved' | 'declined' | 'withdrawn') {
  const { jobId } = await tx.db
    .selectFrom('extras')
    .select('jobId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const job = await lockOwnJob(tx, party, jobId);
  // The extras of a job that has ended have lapsed, so they are refused here too.
  const extra = await tx.db
    .updateTable('extras')
    .set({ status, closedAt: tx.now })
    .where((eb) => eb.and({ id, status: 'asked' }))
    .returningAll()
    .executeTakeFirstOrThrow(() => new Refusal('extra.closed'));
  checkMove(tx, job, status === 'withdrawn' ? 'withdrawExtra' : 'answerExtra');
  return { job, extra };
}
