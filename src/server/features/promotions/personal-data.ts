import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { inPounds, readRecords } from '../../platform/db/records.ts';
import { deletePromotions } from './end-promotions.ts';
import { promotionPhotos } from './photos.ts';

export function exportPromotions({ db }: Scope, workerId: string) {
  return readRecords(db, {
    promotions: sql`select id, title, description, ${inPounds('price')}, ends_on, removal_reason, created_at
      from promotions where worker_id = ${workerId}`,
  });
}

export async function listPromotionFiles({ db }: Scope, workerId: string): Promise<string[]> {
  const rows = await db.selectFrom('promotions').select('photoKey').where('workerId', '=', workerId).execute();
  return rows.flatMap(({ photoKey }) => (photoKey ? promotionPhotos.path(photoKey) : []));
}

export async function erasePromotions(tx: Tx, workerId: string): Promise<void> {
  await deletePromotions(tx, workerId);
}
