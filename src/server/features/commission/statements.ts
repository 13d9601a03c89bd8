import { type InferResult, sql } from 'kysely';
import type { Balance, BalanceFilter, StatementLine } from '../../../contract/api/commission/commission.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { holdsName, holdsPhone } from '../../platform/db/names.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import { selectCompletedJobs } from '../jobs/queries.ts';

/** The sums on the statement of the worker in the outer query's `users` row. */
function totalsOf(db: Db) {
  const paid = (isPayout: boolean) => sql<number>`(select coalesce(sum(amount), 0) from settlements
    where worker_id = users.id and void_reason is null and is_payout = ${sql.lit(isPayout)})`;
  return {
    commission: sql<number>`(select coalesce(sum(commission), 0) from ${selectCompletedJobs(db)} completed
      where worker_id = users.id)`,
    credited: sql<number>`(select coalesce(sum(coupon_discount), 0) from ${selectCompletedJobs(db)} completed
      where worker_id = users.id and coupon_discount > 0)`,
    settled: paid(false),
    paidOut: paid(true),
  };
}

/** Above zero the worker owes the site, and below it the site owes the worker. */
function debtOf(db: Db) {
  const { commission, credited, settled, paidOut } = totalsOf(db);
  return sql<number>`(${commission} - ${settled} - ${credited} + ${paidOut})`;
}

/** Whether the user in the outer query's `users` row owes commission. */
export const isInDebt = (db: Db) => sql<boolean>`${debtOf(db)} > 0`;

/** Whether the site owes money to the user in the outer query's `users` row. */
export const isOwedMoney = (db: Db) => sql<boolean>`${debtOf(db)} < 0`;

function selectBalances(db: Db) {
  const { commission, credited, settled, paidOut } = totalsOf(db);
  const totals = db
    .selectFrom('users')
    .select(['id as userId', 'name', 'phone'])
    .select([commission.as('commission'), credited.as('credited'), settled.as('settled'), paidOut.as('paidOut')])
    .select(debtOf(db).as('debt'))
    .where('role', '=', 'Worker');
  return db.selectFrom(totals.as('totals')).selectAll();
}

function toBalance({ debt, ...row }: InferResult<ReturnType<typeof selectBalances>>[number]): Balance {
  return {
    ...row,
    commission: toPounds(row.commission),
    settled: toPounds(row.settled),
    credited: toPounds(row.credited),
    paidOut: toPounds(row.paidOut),
    owed: toPounds(Math.max(debt, 0)),
    payable: toPounds(Math.max(-debt, 0)),
  };
}

export async function readBalance({ db }: Scope, workerId: string): Promise<Balance> {
  return toBalance(await selectBalances(db).where('userId', '=', workerId).executeTakeFirstOrThrow(notFound));
}

const groups = {
  owing: sql<boolean>`debt > 0`,
  payable: sql<boolean>`debt < 0`,
  all: sql<boolean>`(commission > 0 or credited > 0)`,
};

export function listBalances({ db }: Scope, { q, show = 'owing', ...page }: BalanceFilter): Promise<Page<Balance>> {
  let query = selectBalances(db)
    .where(groups[show])
    .orderBy(sql`abs(debt) desc`)
    .orderBy('userId');
  if (q) query = query.where(sql<boolean>`(${holdsName('name', q)} or ${holdsPhone('phone', q)})`);
  return readPage(db, query, page, toBalance);
}

type Line = Omit<StatementLine, 'at'> & { at: Date };

export function listLines({ db }: Scope, workerId: string, page: PageQuery): Promise<Page<StatementLine>> {
  const payment = sql`json_build_object('id', id, 'method', method, 'note', note, 'voidReason', void_reason)`;
  const lines = sql<Line>`(
    select 'job-' || id as id, commission as amount, completed_at as at,
      json_build_object('requestId', request_id, 'serviceId', service_id, 'labour', price,
        'percent', commission_basis_points / 100.0) as job,
      null::json as credit, null::json as settlement, null::json as payout
    from ${selectCompletedJobs(db)} completed where worker_id = ${workerId} and commission > 0
    union all
    select 'credit-' || id, coupon_discount, completed_at,
      null, json_build_object('requestId', request_id, 'serviceId', service_id), null, null
    from ${selectCompletedJobs(db)} completed where worker_id = ${workerId} and coupon_discount > 0
    union all
    select 'settlement-' || id, amount, created_at,
      null, null, case when not is_payout then ${payment} end, case when is_payout then ${payment} end
    from settlements where worker_id = ${workerId})`;
  const query = db.selectFrom(lines.as('lines')).selectAll().orderBy('at', 'desc').orderBy('id', 'desc');

  return readPage(db, query, page, ({ job, ...line }) => ({
    ...line,
    amount: toPounds(line.amount),
    at: line.at.toISOString(),
    job: job && { ...job, labour: toPounds(job.labour) },
  }));
}
