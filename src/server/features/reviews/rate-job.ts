import { type RatingTag, ratingTags } from '../../../contract/rules/reputation.ts';
import type { Tx } from '../../platform/context.ts';
import { checkMove, type LockedJob, updateJob } from '../jobs/moves.ts';
import { tellWorker } from '../jobs/tell.ts';
import { countRating } from '../workers/count-rating.ts';
import { publishPhotos } from './review-photos.ts';

interface RatingForm {
  rating: number;
  comment?: string;
  tags?: RatingTag[];
  photoIds?: number[];
}

export async function rateJob(tx: Tx, job: LockedJob, form: RatingForm): Promise<void> {
  checkMove(tx, job, 'rate');
  const { id: jobId, customerId, workerId } = job;
  const { rating, comment, photoIds = [] } = form;
  const tags = ratingTags.filter((tag) => form.tags?.includes(tag));

  const { id } = await tx.db
    .insertInto('reviews')
    .values({ jobId, customerId, workerId, rating, comment, tags, createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await updateJob(tx, job, { isRated: true });
  await countRating(tx, workerId, rating);
  await publishPhotos(tx, customerId, id, photoIds);
  await tellWorker(tx, job, 'rated', { rating });
}
