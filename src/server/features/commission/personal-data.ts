import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { inPounds, readRecords } from '../../platform/db/records.ts';
import { receipts } from '../orders/payments/receipts.ts';

export function exportSettlements({ db }: Scope, workerId: string) {
  return readRecords(db, {
    settlements: sql`select id, ${inPounds('amount')}, is_payout, method, note, void_reason, created_at
      from settlements where worker_id = ${workerId}`,
    commissionReceipts: sql`select id, ${inPounds('amount')}, picture_key, status, reason, settlement_id, created_at
      from commission_receipts where worker_id = ${workerId}`,
  });
}

async function listPictureKeys({ db }: Scope, workerId: string): Promise<string[]> {
  const sent = await db
    .selectFrom('commissionReceipts')
    .select('pictureKey')
    .where('workerId', '=', workerId)
    .execute();
  return sent.map(({ pictureKey }) => pictureKey);
}

export async function listCommissionReceiptFiles(scope: Scope, workerId: string): Promise<string[]> {
  return (await listPictureKeys(scope, workerId)).map((key) => receipts.path(key));
}

/** Settlements are the site's books, and stay. */
export async function eraseCommissionReceipts(tx: Tx, workerId: string): Promise<void> {
  await receipts.discard(tx, await listPictureKeys(tx, workerId));
  await tx.db.deleteFrom('commissionReceipts').where('workerId', '=', workerId).execute();
  await tx.db.deleteFrom('debtNotices').where('workerId', '=', workerId).execute();
}
