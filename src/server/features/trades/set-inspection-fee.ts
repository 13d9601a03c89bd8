import { toPiastres } from '../../../contract/rules/money.ts';
import type { Tx } from '../../platform/context.ts';

/** Returns false if there is no such trade. */
export async function setInspectionFee({ db }: Tx, tradeId: number, pounds: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('services')
    .set({ inspectionFee: toPiastres(pounds) })
    .where('id', '=', tradeId)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
