import type { Refund } from '../../../../contract/api/orders/orders.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';

export async function listRefunds({ db }: Scope, orderId: number): Promise<Refund[]> {
  const rows = await db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.paymentId')
    .selectAll('refunds')
    .select(['method', 'currency', 'transactionId'])
    .where('refunds.orderId', '=', orderId)
    .orderBy('refunds.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    amount: toPounds(row.amount),
    status: row.madeAt ? 'made' : row.sentAt ? 'sent' : 'due',
  }));
}
