import { sql } from 'kysely';
import type { OrderCourier } from '../../../contract/api/couriers/courier.ts';
import type { Courier, RunFilter, RunSummary } from '../../../contract/api/couriers/runs.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import { addDays, cairoDay } from '../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readQueue } from '../../platform/db/paging.ts';
import { chosenOrder } from '../../platform/db/table-query.ts';
import { notFound } from '../../platform/refusal.ts';
import { selectOrder } from '../orders/moves.ts';
import type { RunRow } from './moves.ts';

const COURIERS_OFFERED = 8;
const COURIERS_REMEMBERED_DAYS = 90;

export function overdueRunCount(now: Date) {
  return sql<number>`(select count(*) from runs where closed_at is null and day < ${cairoDay(now)})`;
}

export function selectRuns(db: Db) {
  return db
    .selectFrom('runs')
    .selectAll('runs')
    .select(sql<number>`(select count(distinct position) from run_orders where run_id = runs.id)`.as('stopCount'));
}

export function toRunSummary(run: RunRow & { stopCount: number }, now: Date): RunSummary {
  const { status, day, cashDue, cashHandedIn } = run;
  return {
    ...run,
    isOverdue: status !== 'closed' && day < cairoDay(now),
    cashDifference: cashHandedIn === null || cashDue === null ? null : toPounds(cashHandedIn - cashDue),
  };
}

export function listRuns({ db, now }: Scope, filter: RunFilter): Promise<Page<RunSummary>> {
  let query = selectRuns(db);
  if (filter.from) query = query.where('day', '>=', filter.from);
  if (filter.to) query = query.where('day', '<=', filter.to);
  const order = chosenOrder(filter, { id: 'id', day: 'day', courier: 'courierName' }, 'id');
  return readQueue(db, query, filter, (run) => toRunSummary(run, now), order);
}

/** A courier has no record besides the runs, and is known by the phone, under the name that was last used with it. */
export function listCouriers({ db, now }: Scope): Promise<Courier[]> {
  const lastRuns = db
    .selectFrom('runs')
    .select((eb) => eb.fn.max('id').as('id'))
    .where('day', '>=', addDays(cairoDay(now), -COURIERS_REMEMBERED_DAYS))
    .groupBy('courierPhone');
  return db
    .selectFrom('runs')
    .select(['courierName', 'courierPhone'])
    .where('id', 'in', lastRuns)
    .orderBy('id', 'desc')
    .limit(COURIERS_OFFERED)
    .execute();
}

function selectRunsOf(db: Db, orderId: number) {
  return selectRuns(db)
    .innerJoin('runOrders', 'runOrders.runId', 'runs.id')
    .select(['outcome', 'missReason'])
    .where('orderId', '=', orderId);
}

export async function listOrderRuns({ db, now }: Scope, orderId: number) {
  const runs = await selectRunsOf(db, orderId).orderBy('addedAt', 'desc').orderBy('id', 'desc').execute();
  return runs.map((run) => ({ ...toRunSummary(run, now), isCurrent: !run.outcome, missReason: run.missReason }));
}

export async function findOrderCourier(scope: Scope, buyer: Actor, orderId: number): Promise<OrderCourier | null> {
  const { status } = await selectOrder(scope, buyer, orderId).executeTakeFirstOrThrow(notFound);
  if (status !== 'shipped') return null;
  const run = await selectRunsOf(scope.db, orderId)
    .where('outcome', 'is', null)
    .where('linkEndsAt', '>', scope.now)
    .executeTakeFirst();
  return run ?? null;
}
