import type { Actor, Tx } from '../../platform/context.ts';
import { bookingOf, lockAndMove } from '../requests/moves.ts';
import { tellWorker } from '../requests/tell.ts';
import { countRating } from '../workers/count-rating.ts';

export async function rateJob(
  tx: Tx,
  customer: Actor,
  requestId: number,
  { rating, comment }: { rating: number; comment?: string },
): Promise<void> {
  const request = await lockAndMove(tx, customer, requestId, 'rate');
  const { workerId } = bookingOf(request);

  await tx.db
    .insertInto('reviews')
    .values({ requestId, customerId: customer.id, workerId, rating, comment, createdAt: tx.now })
    .execute();
  await countRating(tx, workerId, rating);
  await tellWorker(tx, request, 'rated', { rating });
}
