import type { Tx } from '../../platform/context.ts';
import { checkMove, type LockedJob, updateJob } from '../jobs/moves.ts';
import { tellWorker } from '../jobs/tell.ts';
import { countRating } from '../workers/count-rating.ts';

export async function rateJob(
  tx: Tx,
  job: LockedJob,
  { rating, comment }: { rating: number; comment?: string },
): Promise<void> {
  checkMove(tx, job, 'rate');
  const { id: jobId, customerId, workerId } = job;

  await tx.db
    .insertInto('reviews')
    .values({ jobId, customerId, workerId, rating, comment, createdAt: tx.now })
    .execute();
  await updateJob(tx, job, { isRated: true });
  await countRating(tx, workerId, rating);
  await tellWorker(tx, job, 'rated', { rating });
}
