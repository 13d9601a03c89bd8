import type { ExpressionOrFactory, SqlBool } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { portfolioPictures } from './photo-files.ts';

/** Deletes the rows and their files, and gives how many there were. */
export async function deletePhotos(
  tx: Tx,
  condition: ExpressionOrFactory<Tables, 'portfolioPhotos', SqlBool>,
): Promise<number> {
  const deleted = await tx.db.deleteFrom('portfolioPhotos').where(condition).returning('fileKey').execute();
  await portfolioPictures.discard(
    tx,
    deleted.map(({ fileKey }) => fileKey),
  );
  return deleted.length;
}

export async function deleteOwnPhoto(tx: Tx, workerId: string, id: number): Promise<void> {
  await lockWorker(tx, workerId);
  if ((await deletePhotos(tx, (eb) => eb.and({ id, workerId }))) === 0) throw notFound();
}

/** By staff. The photo stays for its worker to see beside the reason. Gives false if it had gone already. */
export async function takeDownPhoto(tx: Tx, workerId: string, id: number, reason: string): Promise<boolean> {
  await lockWorker(tx, workerId);
  const removed = await tx.db
    .updateTable('portfolioPhotos')
    .set({ status: 'removed', removalReason: reason })
    .where((eb) => eb.and({ id, status: 'shown' }))
    .returning('id')
    .executeTakeFirst();
  return removed !== undefined;
}
