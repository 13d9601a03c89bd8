// An uploaded photo is attached to one request or one extra at most.
import type { Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { badField } from '../../platform/refusal.ts';
import { addPhoto, type PhotoUse } from './photos.ts';

export const isAttached: PhotoUse = (photo) => photo('requestId', 'is not', null).or('extraId', 'is not', null);

/** Rows for `toPhoto`, to be narrowed by what they are attached to. */
export function selectPhotos(db: Db) {
  return db.selectFrom('requestPhotos').select(['requestPhotos.id', 'fileKey']).orderBy('requestPhotos.id');
}

/** Makes these the request's photos. Each must be the customer's own upload, and on no other request. */
export async function setRequestPhotos({ db }: Tx, ownerId: string, requestId: number, ids: number[]): Promise<void> {
  await db.updateTable('requestPhotos').set({ requestId: null }).where('requestId', '=', requestId).execute();
  if (ids.length === 0) return;

  const taken = await db
    .updateTable('requestPhotos')
    .set({ requestId })
    .where('id', 'in', ids)
    .where('ownerId', '=', ownerId)
    .where('requestId', 'is', null)
    .returning('id')
    .execute();
  if (taken.length !== new Set(ids).size) throw badField('photoIds', 'photoGone');
}

export async function setExtraPhoto({ db }: Tx, ownerId: string, extraId: number, id: number): Promise<void> {
  await db
    .updateTable('requestPhotos')
    .set({ extraId })
    .where((eb) => eb.and({ id, ownerId, requestId: null, extraId: null }))
    .returning('id')
    .executeTakeFirstOrThrow(() => badField('photoId', 'photoGone'));
}

/** Gives the ids of unattached copies of a request's photos, which share their files. */
export async function copyRequestPhotos(tx: Tx, ownerId: string, requestId: number): Promise<number[]> {
  const ids = [];
  for (const { fileKey } of await selectPhotos(tx.db).where('requestId', '=', requestId).execute())
    ids.push((await addPhoto(tx, ownerId, fileKey)).id);
  return ids;
}
