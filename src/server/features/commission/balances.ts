import { type InferResult, sql } from 'kysely';
import type { Balance, BalanceFilter } from '../../../contract/api/commission/commission.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import { CAIRO, cairoDay } from '../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { holdsName, holdsPhone } from '../../platform/db/names.ts';
import { readPage } from '../../platform/db/paging.ts';
import { chosenOrder } from '../../platform/db/table-query.ts';
import { notFound } from '../../platform/refusal.ts';
import { selectCompletedJobs } from '../jobs/queries.ts';
import { selectStoppedWorkers } from '../workers/debt-stop.ts';
import { hasTrade, selectWorkerStatuses } from '../workers/queries.ts';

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

/** Of a `totals` row. Payments cover the oldest jobs first, and the oldest that they do not cover sets the day. */
function dueDayOf(db: Db) {
  const oldestUnpaid = sql`(select min(completed_at) from (
      select completed_at, sum(commission) over (order by completed_at, id) as so_far
      from ${selectCompletedJobs(db)} completed where worker_id = totals.user_id and commission > 0) running
    where so_far > totals.commission - totals.debt)`;
  return sql<string | null>`(select ((greatest(since, dated_since) at time zone ${CAIRO})::date + days_to_pay)::text
    from commission_terms, ${oldestUnpaid} oldest (since) where totals.debt > 0 and since is not null)`;
}

function selectBalances(db: Db) {
  const { commission, credited, settled, paidOut } = totalsOf(db);
  const totals = db
    .selectFrom('users')
    .select(['id as userId', 'name', 'phone'])
    .select([commission.as('commission'), credited.as('credited'), settled.as('settled'), paidOut.as('paidOut')])
    .select(debtOf(db).as('debt'))
    .select([
      sql<number>`(select coalesce(sum(amount), 0) from commission_receipts
        where worker_id = users.id and status = 'pending')`.as('awaited'),
      sql<Date | null>`(select stops_at from debt_notices where worker_id = users.id)`.as('stopsAt'),
      sql<boolean>`exists ${selectStoppedWorkers(db).where('userId', '=', sql.ref<string>('users.id'))}`.as(
        'isStopped',
      ),
    ])
    .where('role', '=', 'Worker');
  return db.selectFrom(totals.as('totals')).selectAll().select(dueDayOf(db).as('dueOn'));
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
    awaited: toPounds(row.awaited),
    stopsAt: row.stopsAt?.toISOString() ?? null,
  };
}

export async function readBalance({ db }: Scope, workerId: string): Promise<Balance> {
  return toBalance(await selectBalances(db).where('userId', '=', workerId).executeTakeFirstOrThrow(notFound));
}

const groupsOf = ({ db, now }: Scope) => ({
  owing: sql<boolean>`debt > 0`,
  payable: sql<boolean>`debt < 0`,
  all: sql<boolean>`(commission > 0 or credited > 0)`,
  receipts: sql<boolean>`user_id in (select worker_id from commission_receipts where status = 'pending')`,
  overdue: sql<boolean>`${dueDayOf(db)} < ${cairoDay(now)}`,
  overLimit: sql<boolean>`user_id in (select worker_id from debt_notices where stops_at is not null)`,
});

const sortTerms = { name: 'name', balance: sql`abs(debt)`, dueOn: 'dueOn', settled: 'settled' };

export function listBalances(scope: Scope, filter: BalanceFilter): Promise<Page<Balance>> {
  const { db } = scope;
  const { q, serviceId, districtId, show = 'owing' } = filter;
  let query = selectBalances(db)
    .where(groupsOf(scope)[show])
    .orderBy(chosenOrder(filter, sortTerms, 'userId') ?? sql`abs(debt) desc, user_id`);
  if (q) query = query.where(sql<boolean>`(${holdsName('name', q)} or ${holdsPhone('phone', q)})`);
  if (serviceId) query = query.where('userId', 'in', db.selectFrom('users').select('id').where(hasTrade(serviceId)));
  if (districtId) {
    const living = selectWorkerStatuses(db).clearSelect().select('userId').where('districtId', '=', districtId);
    query = query.where('userId', 'in', living);
  }
  return readPage(db, query, filter, toBalance);
}
