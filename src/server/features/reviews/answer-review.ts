import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { readJob } from '../jobs/job-rows.ts';
import { tellCustomer } from '../jobs/tell.ts';

/** The rating's lock lets only one of two answers through. */
export async function answerReview(tx: Tx, worker: Actor, id: number, answer: string): Promise<void> {
  const review = await tx.db
    .selectFrom('reviews')
    .select(['jobId', 'answer', 'answeredAt', 'isRemoved'])
    .where((eb) => eb.and({ id, workerId: worker.id }))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (review.isRemoved) throw new Refusal('content.removed');
  // The same words may come twice over a weak network.
  if (review.answer === answer) return;
  if (review.answeredAt) throw new Refusal('rating.alreadyAnswered');

  await tx.db.updateTable('reviews').set({ answer, answeredAt: tx.now }).where('id', '=', id).execute();
  await tellCustomer(tx, await readJob(tx, review.jobId), 'ratingAnswered');
}
