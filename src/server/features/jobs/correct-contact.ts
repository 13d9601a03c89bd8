import type { Tx } from '../../platform/context.ts';
import { lockJob, updateJob } from './moves.ts';
import { newDoorCode } from './visits/door-code.ts';
import { updateVisit } from './visits/visit-rows.ts';

/** For a customer whose number was mistyped. An open job gets a new door code, since its own went to that number. */
export async function correctJobContacts(tx: Tx, customerId: string, from: string, to: string): Promise<void> {
  const jobs = await tx.db.selectFrom('jobs').select('id').where('customerId', '=', customerId).orderBy('id').execute();
  for (const { id } of jobs) {
    const job = await lockJob(tx, id, 'system');
    if (job.phone === from) await updateJob(tx, job, { phone: to });
    if (job.status === 'open') await updateVisit(tx, job.visit, { doorCode: await newDoorCode(tx, id), wrongCodes: 0 });
  }
}
