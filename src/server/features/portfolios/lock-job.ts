// Every change of a portfolio locks its worker, whoever makes it.
import type { Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { type FinishedJob, readFinishedJob } from './job-queries.ts';

/** `userId` is the job's worker or its customer. */
export async function lockFinishedJob(tx: Tx, userId: string, requestId: number): Promise<FinishedJob> {
  const { workerId, customerId } = await readFinishedJob(tx, userId, requestId);
  await lockWorker(tx, workerId);
  // Neither account can be erased meanwhile, which would leave a new photo behind.
  await tx.db.selectFrom('users').select('id').where('id', 'in', [workerId, customerId]).forKeyShare().execute();
  return readFinishedJob(tx, userId, requestId);
}

/** Refuses if the customer cannot be asked. Otherwise it makes sure that the job has the row that its photos refer to. */
export async function openForPhotos({ db }: Tx, job: FinishedJob): Promise<void> {
  const { jobId, requestId, workerId, customerId, serviceId, completedAt, obstacle } = job;
  if (obstacle) throw new Refusal(`portfolio.${obstacle}`);
  await db
    .insertInto('portfolioJobs')
    .values({ jobId, requestId, workerId, customerId, serviceId, completedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
