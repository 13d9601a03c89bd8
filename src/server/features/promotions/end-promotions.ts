import type { Tx } from '../../platform/context.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { promotionPhotos } from './photos.ts';

/** Deletes one of the worker's promotions or, without `id`, all of them. Returns how many were deleted. */
export async function deletePromotions(tx: Tx, workerId: string, id?: number): Promise<number> {
  await lockWorker(tx, workerId);
  const deleted = await tx.db
    .deleteFrom('promotions')
    .where((eb) => eb.and({ workerId, id }))
    .returning('photoKey')
    .execute();
  await promotionPhotos.discard(
    tx,
    deleted.map(({ photoKey }) => photoKey),
  );
  return deleted.length;
}

/** An admin's removal. The picture is deleted, and the worker still sees the promotion with the reason. */
export async function takeDownPromotion(tx: Tx, workerId: string, id: number, removalReason: string): Promise<void> {
  await lockWorker(tx, workerId);
  const promotion = await tx.db.selectFrom('promotions').select('photoKey').where('id', '=', id).executeTakeFirst();
  if (promotion) await promotionPhotos.discard(tx, [promotion.photoKey]);
  await tx.db.updateTable('promotions').set({ removalReason, photoKey: null }).where('id', '=', id).execute();
}
