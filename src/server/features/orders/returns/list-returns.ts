import type { Return } from '../../../../contract/api/orders/orders.ts';
import { lineTotal } from '../../../../contract/rules/basket.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';

export async function listReturns({ db }: Scope, orderId: number): Promise<Return[]> {
  const rows = await db
    .selectFrom('returns')
    .innerJoin('orderLines', (join) =>
      join.onRef('orderLines.orderId', '=', 'returns.orderId').onRef('orderLines.productId', '=', 'returns.productId'),
    )
    .selectAll('returns')
    .select('price')
    .where('returns.orderId', '=', orderId)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, amount: toPounds(lineTotal(row)) }));
}
