import { DAY, HOUR } from '../../contract/rules/cairo-time.ts';
import { toPounds } from '../../contract/rules/money.ts';
import { sendCommissionReceipt } from '../features/commission/receipts/send-receipt.ts';
import { recordSettlement } from '../features/commission/settlements.ts';
import { selectCompletedJobs } from '../features/jobs/queries.ts';
import { receipts } from '../features/orders/payments/receipts.ts';
import type { Actor, Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { sha256 } from '../platform/keys.ts';
import { transferReceipt } from './pictures.ts';
import { ago } from './seed-jobs.ts';
import type { Member } from './seed-people.ts';

const latePayers = ['hamdy@example.com', 'emad@example.com'];

/** Most workers owe only for the last few days. Two are a month behind. */
export async function playSettlements(tx: Tx, admin: Actor, workers: Member[]): Promise<void> {
  for (const { id, email } of workers) {
    const then = ago(tx, (latePayers.includes(email) ? 30 : 3) * DAY);
    const { earned } = await tx.db
      .selectFrom(selectCompletedJobs(tx.db).as('completed'))
      .select((eb) => eb.fn.sum<number | null>('commission').as('earned'))
      .where('workerId', '=', id)
      .where('completedAt', '<', then.now)
      .executeTakeFirstOrThrow();
    if (earned) await recordSettlement(then, admin, id, { amount: toPounds(earned), method: 'bankTransfer' });
  }
}

/** Leaves finance a receipt to check. */
export async function sendLateReceipt(tx: Tx, files: FileStore, worker: Member): Promise<void> {
  const picture = await transferReceipt();
  const receipt = await receipts.prepare(tx, picture, 'file');
  for (const { path, content } of receipt.files) await files.write(path, content);
  await sendCommissionReceipt(ago(tx, 2 * HOUR), worker.id, { pictureKey: receipt.key, uploadHash: sha256(picture) });
}
