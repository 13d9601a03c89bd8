import type { Tx } from '../../platform/context.ts';
import { idImages } from './verification/id-images.ts';

/** One who leaves in good standing may come back with the same ID. The keyed hash of a banned one's number stays. */
export async function eraseWorker(tx: Tx, workerId: string, { isBanned }: { isBanned: boolean }): Promise<void> {
  const { db } = tx;
  const images = await db.deleteFrom('idImages').where('workerId', '=', workerId).returning('fileKey').execute();
  await idImages.discard(
    tx,
    images.map(({ fileKey }) => fileKey),
  );

  if (isBanned)
    await db.updateTable('idNumberClaims').set({ workerId: null }).where('workerId', '=', workerId).execute();
  else await db.deleteFrom('idNumberClaims').where('workerId', '=', workerId).execute();
  await db
    .updateTable('workers')
    .set({ bio: null, idNumberSealed: null, idNumberHash: null })
    .where('userId', '=', workerId)
    .execute();
}
