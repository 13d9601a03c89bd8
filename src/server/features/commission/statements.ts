import { sql } from 'kysely';
import type { Statement, StatementLine } from '../../../contract/api/commission/commission.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { selectCompletedJobs } from '../jobs/queries.ts';
import { receipts } from '../orders/payments/receipts.ts';
import { readBalance } from './balances.ts';
import { isStopPutOff } from './debts/debt-limit.ts';
import { listOpenReceipts } from './receipts/queries.ts';
import { readCommissionTerms } from './terms.ts';

export async function readStatement(scope: Scope, workerId: string): Promise<Statement> {
  const balance = await readBalance(scope, workerId);
  const terms = await readCommissionTerms(scope);
  return {
    ...balance,
    ...terms,
    isStopPutOff: await isStopPutOff(scope, balance, terms.debtLimit),
    receipts: await listOpenReceipts(scope, workerId),
  };
}

type Line = Omit<StatementLine, 'at' | 'receiptUrl'> & { at: Date; pictureKey: string | null };

export function listLines(scope: Scope, workerId: string, page: PageQuery): Promise<Page<StatementLine>> {
  const { db } = scope;
  const payment = sql`json_build_object('id', id, 'method', method, 'note', note, 'voidReason', void_reason)`;
  const lines = sql<Line>`(
    select 'job-' || id as id, commission as amount, completed_at as at,
      json_build_object('requestId', request_id, 'serviceId', service_id, 'labour', price,
        'percent', commission_basis_points / 100.0) as job,
      null::json as credit, null::json as settlement, null::json as payout, null::text as picture_key
    from ${selectCompletedJobs(db)} completed where worker_id = ${workerId} and commission > 0
    union all
    select 'credit-' || id, coupon_discount, completed_at,
      null, json_build_object('requestId', request_id, 'serviceId', service_id), null, null, null
    from ${selectCompletedJobs(db)} completed where worker_id = ${workerId} and coupon_discount > 0
    union all
    select 'settlement-' || id, amount, created_at,
      null, null, case when not is_payout then ${payment} end, case when is_payout then ${payment} end,
      (select picture_key from commission_receipts where settlement_id = settlements.id)
    from settlements where worker_id = ${workerId})`;
  const query = db.selectFrom(lines.as('lines')).selectAll().orderBy('at', 'desc').orderBy('id', 'desc');

  return readPage(db, query, page, ({ job, pictureKey, ...line }) => ({
    ...line,
    amount: toPounds(line.amount),
    at: line.at.toISOString(),
    receiptUrl: pictureKey && receipts.url(scope, pictureKey),
    job: job && { ...job, labour: toPounds(job.labour) },
  }));
}
