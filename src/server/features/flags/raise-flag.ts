import type { FlagKind, NewFlag } from '../../../contract/api/flags/flags.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { listStaffIds } from '../accounts/queries.ts';
import { notify } from '../notifications/notify.ts';
import { readPublicPhoto } from '../portfolios/queries.ts';
import { readRunningPromotion } from '../promotions/queries.ts';
import { readProductReview } from '../reviews/product-reviews.ts';
import { readReview } from '../reviews/queries.ts';
import { ratingPartEvidence } from './rating-parts.ts';

interface Evidence {
  authorId: string;
  words: string | null;
  rating?: number;
  link: string;
}

/** Reads the reported content, for each kind. Only what is public can be reported. */
const readEvidence: Record<FlagKind, (scope: Scope, id: number) => Promise<Evidence>> = {
  async rating(scope, id) {
    const { customerId, workerId, rating, comment } = await readReview(scope, id);
    return { authorId: customerId, words: comment, rating, link: paths.worker(workerId) };
  },
  ...ratingPartEvidence,
  async productRating(scope, id) {
    const { authorId, productId, rating, comment } = await readProductReview(scope, id);
    return { authorId, words: comment, rating, link: paths.product(productId) };
  },
  async portfolioPhoto(scope, id) {
    const { workerId } = await readPublicPhoto(scope, id);
    return { authorId: workerId, words: null, link: paths.worker(workerId) };
  },
  async promotion(scope, id) {
    const { worker, title, description, price } = await readRunningPromotion(scope, id);
    return {
      authorId: worker.id,
      words: `${title} (${formatPounds(price)})\n${description}`,
      link: paths.worker(worker.id),
    };
  },
};

/**
 * Returns the report's id. A user can have one open report of a thing, so reporting it again returns the first one's
 * id.
 */
export async function raiseFlag(tx: Tx, reporter: Actor, { kind, subjectId, reason }: NewFlag): Promise<number> {
  const identity = { kind, subjectId, reporterId: reporter.id };
  const made = await tx.db
    .insertInto('flags')
    .values({ ...identity, ...(await readEvidence[kind](tx, subjectId)), reason, openedAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (made) {
    const others = (await listStaffIds(tx, 'people')).filter((id) => id !== reporter.id);
    await notify(tx, others, 'flagWaiting', paths.admin.flags(made.id));
    return made.id;
  }

  const first = tx.db
    .selectFrom('flags')
    .select('id')
    .where((eb) => eb.and(identity))
    .orderBy('id', 'desc');
  return (await first.executeTakeFirstOrThrow()).id;
}
