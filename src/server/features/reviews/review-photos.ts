// A rating's photo is one of its customer's uploads, which a row of `review_photos` makes public. The row is looked up
// on every fetch, so deleting it is enough to take the photo down. The upload is then swept like any unused one.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Photo, photoSizes } from '../../../contract/api/media/files.ts';
import type { Context, Tx } from '../../platform/context.ts';
import type { FileAnswer } from '../../platform/http/route.ts';
import { badField, notFound } from '../../platform/refusal.ts';
import { selectPhotos } from '../media/attach-photos.ts';
import { photos, type PhotoUse } from '../media/photos.ts';

/** Not for ever, unlike other public pictures: a cache must not go on showing one that was removed. */
const CACHE_CONTROL = 'public, max-age=3600';

export const isOnReview: PhotoUse = (eb) =>
  eb.exists(eb.selectFrom('reviewPhotos').select('reviewId').whereRef('photoId', '=', 'requestPhotos.id'));

export interface PhotoRow {
  id: number;
  key: string;
}

/** Of a `reviews` row. */
export const photosOfReview = sql<PhotoRow[]>`(
  select coalesce(json_agg(json_build_object('id', id, 'key', public_key) order by id), '[]')
  from review_photos where review_id = reviews.id)`;

export function toPublicPhoto({ id, key }: PhotoRow): Photo {
  return { id, url: `/api/rating-photos/${key}/large`, thumbnailUrl: `/api/rating-photos/${key}/small` };
}

/** Each must be the customer's own upload. They keep the order in which they are given. */
export async function publishPhotos({ db }: Tx, ownerId: string, reviewId: number, photoIds: number[]): Promise<void> {
  const ids = [...new Set(photoIds)];
  if (ids.length === 0) return;
  const own = await selectPhotos(db).where('id', 'in', ids).where('ownerId', '=', ownerId).forKeyShare().execute();
  if (own.length !== ids.length) throw badField('photoIds', 'photoGone');
  await db
    .insertInto('reviewPhotos')
    .values(ids.map((photoId) => ({ reviewId, photoId, publicKey: randomUUID() })))
    .execute();
}

export async function servePhoto(
  context: Context,
  { key, size }: { key: string; size: (typeof photoSizes)[number] },
): Promise<FileAnswer> {
  const published = context.db.selectFrom('reviewPhotos').select('photoId').where('publicKey', '=', key);
  const { fileKey } = await selectPhotos(context.db).where('id', 'in', published).executeTakeFirstOrThrow(notFound);
  return { content: await photos.read(context, fileKey, size), cacheControl: CACHE_CONTROL };
}

/** A customer may think better of showing their home. */
export async function withdrawPhoto({ db }: Tx, customerId: string, id: number): Promise<void> {
  await db
    .deleteFrom('reviewPhotos')
    .where('id', '=', id)
    .where('reviewId', 'in', db.selectFrom('reviews').select('id').where('customerId', '=', customerId))
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
}
