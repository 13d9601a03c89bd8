// Reports of one part of a worker's rating: a photo, which is the customer's, or the answer, which is the worker's.
import type { FlagKind } from '../../../contract/api/flags/flags.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { notify } from '../notifications/notify.ts';
import { findReview } from '../reviews/queries.ts';
import { removeAnswer, removeReviewPhoto } from '../reviews/remove-reviews.ts';

interface Subject {
  kind: FlagKind;
  subjectId: number;
}

export const ratingPartEvidence = {
  async ratingPhoto(scope: Scope, photoId: number) {
    const review = await findReview(scope, { photoId });
    if (!review) throw notFound();
    return { authorId: review.customerId, words: null, link: paths.worker(review.workerId) };
  },
  async ratingAnswer(scope: Scope, id: number) {
    const review = await findReview(scope, { id });
    if (!review?.answer) throw notFound();
    return { authorId: review.workerId, words: review.answer, link: paths.worker(review.workerId) };
  },
};

export async function removeRatingPart(
  tx: Tx,
  { kind, subjectId, authorId }: { kind: keyof typeof ratingPartEvidence; subjectId: number; authorId: string },
  reason: string,
): Promise<void> {
  await (kind === 'ratingPhoto' ? removeReviewPhoto : removeAnswer)(tx, subjectId);
  await notify(tx, [authorId], `${kind}Removed`, paths.textPage('conduct'), { reason });
}

/** Adds the whole rating as it is now, so that staff judge a part beside the rest. */
export async function withReview<Report extends Subject & { image: string | null }>(scope: Scope, flag: Report) {
  const { kind, subjectId } = flag;
  if (kind === 'ratingPhoto') {
    const review = (await findReview(scope, { photoId: subjectId })) ?? null;
    return { ...flag, review, image: review?.photos.find(({ id }) => id === subjectId)?.url ?? null };
  }
  const isOfReview = kind === 'rating' || kind === 'ratingAnswer';
  return { ...flag, review: isOfReview ? ((await findReview(scope, { id: subjectId })) ?? null) : null };
}
