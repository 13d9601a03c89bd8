import type { FlagRuling } from '../../../contract/api/flags/flags.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { notify } from '../notifications/notify.ts';
import { takeDownPhoto } from '../portfolios/remove-photos.ts';
import { takeDownPromotion } from '../promotions/end-promotions.ts';
import { removeJobReview, removeProductReview } from '../reviews/remove-reviews.ts';
import { removeRatingPart } from './rating-parts.ts';

/** The decision closes every open report of the same thing. */
export async function decideFlag(tx: Tx, admin: Actor, id: number, { outcome, note }: FlagRuling): Promise<void> {
  const { kind, subjectId, authorId, link } = await tx.db
    .selectFrom('flags')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const closed = await tx.db
    .updateTable('flags')
    .set({ outcome, note, closedAt: tx.now })
    .where((eb) => eb.and({ kind, subjectId, closedAt: null }))
    .returning(['id', 'reporterId'])
    .execute();
  if (!closed.some((flag) => flag.id === id)) throw new Refusal('report.closed');

  const reporters = closed.map(({ reporterId }) => reporterId).filter((reporterId) => reporterId !== admin.id);
  await notify(tx, reporters, outcome === 'removed' ? 'flagUpheld' : 'flagDismissed', link, { reason: note });
  await audit(tx, admin.id, `flag.${outcome}`, String(id));
  if (outcome === 'kept') return;
  if (kind === 'ratingPhoto' || kind === 'ratingAnswer')
    return removeRatingPart(tx, { kind, subjectId, authorId }, note);

  if (kind === 'promotion') {
    await takeDownPromotion(tx, authorId, subjectId, note);
    await notify(tx, [authorId], 'promotionRemoved', withQuery(paths.home, { tab: 'promotions' }), { reason: note });
  } else if (kind === 'portfolioPhoto') {
    if (await takeDownPhoto(tx, authorId, subjectId, note))
      await notify(tx, [authorId], 'portfolioPhotoRemoved', paths.portfolio(), { reason: note });
  } else {
    await (kind === 'rating' ? removeJobReview : removeProductReview)(tx, subjectId);
    await notify(tx, [authorId], 'ratingRemoved', paths.textPage('conduct'), { reason: note });
  }
}
