import type { FlagKind, NewFlag } from '../../../contract/api/flags/flags.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { listAdminIds } from '../accounts/queries.ts';
import { notify } from '../notifications/notify.ts';
import { readRunningPromotion } from '../promotions/queries.ts';

interface Evidence {
  authorId: string;
  words: string | null;
  rating?: number;
  link: string;
}

/** Each finds only what the public can see. */
const readEvidence: Record<FlagKind, (scope: Scope, id: number) => Promise<Evidence>> = {
  async rating({ db }, id) {
    const { workerId, ...review } = await db
      .selectFrom('reviews')
      .select(['customerId as authorId', 'comment as words', 'rating', 'workerId'])
      .where((eb) => eb.and({ id, isRemoved: false }))
      .executeTakeFirstOrThrow(notFound);
    return { ...review, link: `/workers/${workerId}` };
  },
  async productRating({ db }, id) {
    const { productId, ...review } = await db
      .selectFrom('productReviews')
      .select(['authorId', 'comment as words', 'rating', 'productId'])
      .where((eb) => eb.and({ id, isRemoved: false }))
      .executeTakeFirstOrThrow(notFound);
    return { ...review, link: `/products-details/${productId}` };
  },
  async promotion(scope, id) {
    const { worker, title, description, price } = await readRunningPromotion(scope, id);
    return {
      authorId: worker.id,
      words: `${title} (${formatPounds(price)})\n${description}`,
      link: `/workers/${worker.id}`,
    };
  },
};

/** Gives the report's id. A person has one open report of a thing, so a second gives the first. */
export async function raiseFlag(tx: Tx, reporter: Actor, { kind, subjectId, reason }: NewFlag): Promise<number> {
  const identity = { kind, subjectId, reporterId: reporter.id };
  const made = await tx.db
    .insertInto('flags')
    .values({ ...identity, ...(await readEvidence[kind](tx, subjectId)), reason, openedAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (made) {
    const others = (await listAdminIds(tx)).filter((id) => id !== reporter.id);
    await notify(tx, others, 'flagWaiting', `/admin/flags/${made.id}`);
    return made.id;
  }

  const first = tx.db
    .selectFrom('flags')
    .select('id')
    .where((eb) => eb.and(identity))
    .orderBy('id', 'desc');
  return (await first.executeTakeFirstOrThrow()).id;
}
