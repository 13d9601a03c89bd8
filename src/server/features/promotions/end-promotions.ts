import type { Tx } from '../../platform/context.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { promotionPhotos } from './photos.ts';

/** One of his or, without `id`, all of them. Gives how many went. */
export async function deletePromotions(tx: Tx, workerId: string, id?: number): Promise<number> {
  await lockWorker(tx, workerId);
  const gone = await tx.db
    .deleteFrom('promotions')
    .where((eb) => eb.and({ workerId, id }))
    .returning('photoKey')
    .execute();
  await promotionPhotos.discard(
    tx,
    gone.map(({ photoKey }) => photoKey),
  );
  return gone.length;
}

/** An admin's removal. He still sees it, with the reason, but its picture goes. */
export async function takeDownPromotion(tx: Tx, workerId: string, id: number, removalReason: string): Promise<void> {
  await lockWorker(tx, workerId);
  const promotion = await tx.db.selectFrom('promotions').select('photoKey').where('id', '=', id).executeTakeFirst();
  if (promotion) await promotionPhotos.discard(tx, [promotion.photoKey]);
  await tx.db.updateTable('promotions').set({ removalReason, photoKey: null }).where('id', '=', id).execute();
}
