import type { Run, Stop } from '../../../contract/api/couriers/runs.ts';
import type { Lang } from '../../../contract/rules/lang.ts';
import { isUnsettled, obstacleToRun } from '../../../contract/rules/lifecycles/run.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { totalWeightOf } from '../orders/companions.ts';
import { toOrderLine } from '../orders/views/order-rows.ts';
import { linkOf } from './links.ts';
import { readLoad } from './load.ts';
import { selectRuns, toRunSummary } from './queries.ts';
import { cashAt, cashDueOn, cashOf, doorOf, ordersOf, readStops, type StopRows } from './stops.ts';
import { findCompanions } from './waiting-orders.ts';

export async function viewRun(scope: Scope, id: number): Promise<Run> {
  const run = await selectRuns(scope.db)
    .leftJoin('users', 'users.id', 'runs.closedBy')
    .select('users.name as closedByName')
    .where('runs.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const isPlanned = run.status === 'planned';
  const stops = await readStops(scope, id);
  const loaded = ordersOf(stops).filter((order) => !isPlanned || !obstacleToRun(order));

  return {
    ...toRunSummary(run, scope.now),
    stops: stops.map((stop) => toStop(stop, isPlanned, scope.lang)),
    load: await readLoad(scope, loaded, isPlanned),
    leftBehind: isPlanned ? await findCompanions(scope, loaded) : [],
    weightKg: totalWeightOf(loaded),
    cashToCollect: toPounds(cashOf(loaded.filter(({ standing }) => isUnsettled({ state: standing })))),
    cashDue: toPounds(run.cashDue ?? cashDueOn(stops)),
    cashHandedIn: run.cashHandedIn && toPounds(run.cashHandedIn),
    cashNote: run.cashNote,
    link: linkOf(scope, run),
    linkEndsAt: run.linkEndsAt?.toISOString() ?? null,
    sentAt: run.sentAt?.toISOString() ?? null,
    closedAt: run.closedAt?.toISOString() ?? null,
    closedByName: run.closedByName,
  };
}

function toStop(stop: StopRows, isPlanned: boolean, lang: Lang): Stop {
  const { id, state, orders, current } = stop;
  const [first] = current;
  const [lat, long] = [first.lat ?? first.districtLat, first.long ?? first.districtLong];
  return {
    id,
    state,
    missReason: state === 'delivered' ? null : first.missReason,
    answeredAt: first.answeredAt?.toISOString() ?? null,
    cash: toPounds(cashAt(stop)),
    weightKg: totalWeightOf(current),
    door: doorOf(current, lang),
    near: lat === null || long === null ? null : { lat, long },
    orders: orders.map((order) => ({
      id: order.id,
      state: order.standing,
      products: order.lines.map((line) => toOrderLine(line, lang)),
      obstacle: isPlanned ? obstacleToRun(order) : null,
      isReaddressed: isPlanned && order.isReaddressed,
    })),
  };
}
