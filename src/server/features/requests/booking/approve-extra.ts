import type { Actor, Tx } from '../../../platform/context.ts';
import { addExtraToBill, closeExtra } from '../../jobs/bill/answer-extra.ts';
import type { Choice } from '../../jobs/materials/order-materials.ts';
import { addWorkingDays } from '../projects/working-days.ts';

/** The only way in which a confirmed price rises. Gives the id of the job's request. */
export async function approveExtra(tx: Tx, customer: Actor, id: number, choice: Choice): Promise<number> {
  const { job, extra } = await closeExtra(tx, customer, id, 'approved');
  await addWorkingDays(tx, job.id, extra.days);
  await addExtraToBill(tx, customer, job, extra, choice);
  return job.requestId;
}
