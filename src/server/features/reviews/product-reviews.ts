import { sql } from 'kysely';
import type { ProductReview, Verdict, VerdictChange } from '../../../contract/api/reviews/reviews.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { firstName } from '../../../contract/rules/input.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { checkEdit } from '../../platform/edits.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { countRating } from '../catalog/count-rating.ts';
import { selectVariantIds } from '../catalog/families/family-rows.ts';
import { lockProduct, selectProductLabels } from '../catalog/product-rows.ts';
import { hasReceived } from '../orders/queries.ts';

/** The shop's own staff are no judges of its goods, so an admin's rating is neither counted nor shown to others. */
export async function rateProduct(
  tx: Tx,
  author: Actor,
  productId: number,
  { rating, comment, seen }: Verdict & Pick<VerdictChange, 'seen'>,
): Promise<void> {
  if (!(await lockProduct(tx, productId)).isListed) throw notFound();
  const identity = { productId, authorId: author.id };
  const old = await tx.db
    .selectFrom('productReviews')
    .select(['rating', 'comment', 'isRemoved'])
    .where((eb) => eb.and(identity))
    .executeTakeFirst();
  if (old?.isRemoved) throw new Refusal('content.removed');
  if (old) checkEdit(old, { rating, comment, seen });

  const verdict = { rating, comment: comment ?? null, createdAt: tx.now };
  await tx.db
    .insertInto('productReviews')
    .values({ ...identity, ...verdict })
    .onConflict((conflict) => conflict.columns(['productId', 'authorId']).doUpdateSet(verdict))
    .execute();
  if (author.role !== 'Admin') await countRating(tx, productId, rating, old?.rating);
}

export async function changeProductRating(
  tx: Tx,
  author: Actor,
  productId: number,
  edit: VerdictChange,
): Promise<void> {
  await lockProduct(tx, productId);
  const stored = await tx.db
    .selectFrom('productReviews')
    .select(['rating', 'comment'])
    .where((eb) => eb.and({ productId, authorId: author.id }))
    .executeTakeFirstOrThrow(notFound);
  const { rating = stored.rating, comment = stored.comment } = checkEdit(stored, edit);
  await rateProduct(tx, author, productId, { rating, comment: comment ?? undefined });
}

export function listProductReviews(
  { db, lang }: Scope,
  { productId, variantsOf, authorId }: { productId?: number; variantsOf?: number; authorId?: string },
  page: PageQuery,
): Promise<Page<ProductReview>> {
  const query = db
    .selectFrom('productReviews as review')
    .innerJoin(selectProductLabels(db).as('product'), 'product.id', 'review.productId')
    .innerJoin('users', 'users.id', 'review.authorId')
    .selectAll('review')
    .select(['nameAr', 'nameEn', 'users.name'])
    .select(hasReceived(sql.ref('review.authorId'), sql.ref('review.productId')).as('isBuyer'))
    .where((eb) => eb.and({ productId, authorId, isListed: true, isRemoved: false }))
    .$call((ratings) => (variantsOf ? ratings.where('productId', 'in', selectVariantIds(db, variantsOf)) : ratings))
    .$if(!authorId, (ratings) => ratings.where('users.role', '<>', 'Admin'))
    .orderBy('review.createdAt', 'desc')
    .orderBy('review.id', 'desc');

  return readPage(db, query, page, (row) => ({
    ...row,
    productName: nameIn(lang, row),
    authorName: firstName(row.name),
    createdAt: row.createdAt.toISOString(),
  }));
}

/** Refuses a rating that an admin has removed. */
export function readProductReview({ db }: Scope, id: number) {
  return db
    .selectFrom('productReviews')
    .select(['authorId', 'productId', 'rating', 'comment'])
    .where((eb) => eb.and({ id, isRemoved: false }))
    .executeTakeFirstOrThrow(notFound);
}
