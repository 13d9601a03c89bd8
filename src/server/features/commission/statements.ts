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

/** The commission that the worker in the outer query's `users` row has run up, and how much of it is settled. */
const totalsOf = (db: Db) => ({
  commission: sql<number>`(select coalesce(sum(commission), 0) from ${selectCompletedJobs(db)} completed
    where worker_id = users.id)`,
  settled: sql<number>`(select coalesce(sum(amount), 0) from settlements
    where worker_id = users.id and void_reason is null)`,
});

/** Whether the user in the outer query's `users` row owes commission. */
export function isInDebt(db: Db) {
  const { commission, settled } = totalsOf(db);
  return sql<boolean>`${commission} > ${settled}`;
}

function selectBalances(db: Db) {
  const { commission, settled } = totalsOf(db);
  const totals = db
    .selectFrom('users')
    .select(['id as userId', 'name', 'phone'])
    .select([commission.as('commission'), settled.as('settled')])
    .where('role', '=', 'Worker');
  return db.selectFrom(totals.as('totals')).selectAll();
}

function toBalance(row: InferResult<ReturnType<typeof selectBalances>>[number]): Balance {
  const owed = row.commission - row.settled;
  return { ...row, commission: toPounds(row.commission), settled: toPounds(row.settled), owed: toPounds(owed) };
}

export async function readBalance({ db }: Scope, workerId: string): Promise<Balance> {
  return toBalance(await selectBalances(db).where('userId', '=', workerId).executeTakeFirstOrThrow(notFound));
}

export function listBalances({ db }: Scope, { q, show = 'owing', ...page }: BalanceFilter): Promise<Page<Balance>> {
  let query = selectBalances(db)
    .where(show === 'owing' ? sql<boolean>`commission > settled` : sql<boolean>`commission > 0`)
    .orderBy(sql`commission - settled desc`)
    .orderBy('userId');
  if (q) query = query.where(sql<boolean>`(${holdsName('name', q)} or ${holdsPhone('phone', q)})`);
  return readPage(db, query, page, toBalance);
}

type Line = Omit<StatementLine, 'at'> & { at: Date };

export function listLines({ db }: Scope, workerId: string, page: PageQuery): Promise<Page<StatementLine>> {
  const lines = sql<Line>`(
    select 'job-' || id as id, commission as amount, completed_at as at, null::json as settlement,
      json_build_object('requestId', request_id, 'serviceId', service_id, 'labour', price,
        'percent', commission_basis_points / 100.0) as job
    from ${selectCompletedJobs(db)} completed where worker_id = ${workerId} and commission > 0
    union all
    select 'settlement-' || id, amount, created_at,
      json_build_object('id', id, 'method', method, 'note', note, 'voidReason', void_reason), null
    from settlements where worker_id = ${workerId})`;
  const query = db.selectFrom(lines.as('lines')).selectAll().orderBy('at', 'desc').orderBy('id', 'desc');

  return readPage(db, query, page, ({ job, ...line }) => ({
    ...line,
    amount: toPounds(line.amount),
    at: line.at.toISOString(),
    job: job && { ...job, labour: toPounds(job.labour) },
  }));
}
