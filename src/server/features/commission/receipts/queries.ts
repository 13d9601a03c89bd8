import { sql } from 'kysely';
import type { CommissionReceipt } from '../../../../contract/api/commission/commission.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { receipts } from '../../orders/payments/receipts.ts';

export const waitingReceiptCount = sql<number>`(select count(*) from commission_receipts where status = 'pending')`;

/** Those that await finance, and those refused since the worker last paid or sent one. */
export async function listOpenReceipts(scope: Scope, workerId: string): Promise<CommissionReceipt[]> {
  const rows = await scope.db
    .selectFrom('commissionReceipts as receipt')
    .select(['id', 'amount', 'pictureKey', 'reason', 'createdAt'])
    .select(sql<CommissionReceipt['status']>`status`.as('status'))
    .where('workerId', '=', workerId)
    .where(
      sql<boolean>`(status = 'pending' or status = 'refused'
        and not exists (select from commission_receipts later
          where later.worker_id = ${workerId} and later.id <> receipt.id and later.created_at >= receipt.decided_at)
        and not exists (select from settlements where worker_id = ${workerId} and created_at > receipt.decided_at))`,
    )
    .orderBy('id')
    .execute();
  return rows.map(({ pictureKey, amount, createdAt, ...receipt }) => ({
    ...receipt,
    amount: toPounds(amount),
    url: receipts.url(scope, pictureKey),
    createdAt: createdAt.toISOString(),
  }));
}

export async function hasRefusedReceiptSince({ db }: Scope, workerId: string, since: Date): Promise<boolean> {
  const refused = await db
    .selectFrom('commissionReceipts')
    .select('id')
    .where((eb) => eb.and({ workerId, status: 'refused' }))
    .where('decidedAt', '>=', since)
    .executeTakeFirst();
  return refused !== undefined;
}
