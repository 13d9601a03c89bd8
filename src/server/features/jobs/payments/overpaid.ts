import type { Tx } from '../../../platform/context.ts';
import { amountToPay } from '../amount-to-pay.ts';
import type { JobRow } from '../job-rows.ts';
import { tellBoth } from '../tell.ts';
import { listMoneyRecords, paidOf } from './payment-rows.ts';

/** A project can stop below what has been paid, or below a payment that is confirmed only afterwards. */
export async function tellIfOverpaid(tx: Tx, job: JobRow): Promise<void> {
  if (job.status !== 'completed' || !job.stageTotals) return;
  const excess = paidOf(await listMoneyRecords(tx.db, job.id)) - amountToPay(job);
  if (excess > 0) await tellBoth(tx, job, 'moneyDueBack', { price: excess });
}
