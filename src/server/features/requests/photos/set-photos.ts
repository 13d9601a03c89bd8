import type { Tx } from '../../../platform/context.ts';
import { badField } from '../../../platform/refusal.ts';

/** Makes these the request's photos. Each must be the customer's own upload, and on no other request. */
export async function setPhotos({ db }: Tx, ownerId: string, requestId: number, photoIds: number[]): Promise<void> {
  await db.updateTable('requestPhotos').set({ requestId: null }).where('requestId', '=', requestId).execute();
  if (photoIds.length === 0) return;

  const taken = await db
    .updateTable('requestPhotos')
    .set({ requestId })
    .where('id', 'in', photoIds)
    .where('ownerId', '=', ownerId)
    .where('requestId', 'is', null)
    .returning('id')
    .execute();
  if (taken.length !== new Set(photoIds).size) throw badField('photoIds', 'photoGone');
}
