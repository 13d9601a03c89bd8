import type { DayVisit, WorkerDay } from '../../../../contract/api/requests/agenda.ts';
import { cairoDay, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { listWorkerVisits } from '../../jobs/visits/worker-visits.ts';
import { selectAssignedIds } from '../assignments/queries.ts';
import { readSummaries } from '../views/request-summary.ts';

export async function readWorkerDay(scope: Scope, worker: Actor, asked: string | undefined): Promise<WorkerDay> {
  const today = cairoDay(scope.now);
  const date = asked ?? today;
  const rows = await listWorkerVisits(scope, worker.id, startOfDay(date < today ? date : today));
  const all = rows.map((row) => ({ ...row, day: cairoDay(row.startsAt) }));
  // Work that was done ahead of its day leaves nothing to do on it.
  const ahead = all.filter(({ day, isDone }) => day > today && !isDone);
  const visits = (date > today ? ahead : all).filter(({ day }) => day === date);
  const overdue = date === today ? all.filter(({ day }) => day < today) : [];
  const assigned = await selectAssignedIds(scope.db, worker.id).orderBy('lapsesAt').execute();

  const found = await readSummaries(
    scope,
    worker,
    [...visits, ...overdue, ...assigned].map(({ requestId }) => requestId),
  );
  function show({ startsAt, endsAt, ...visit }: (typeof all)[number]): DayVisit | [] {
    const request = found.find(({ summary }) => summary.id === visit.requestId)?.summary;
    return request ? { ...visit, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString(), request } : [];
  }
  const prices = new Map(visits.map(({ requestId, price }) => [requestId, price]));

  return {
    date,
    today,
    visits: visits.flatMap(show),
    total: toPounds([...prices.values()].reduce((sum, price) => sum + price, 0)),
    overdue: overdue.flatMap(show),
    assigned: found.map(({ summary }) => summary).filter(({ assignment }) => assignment),
    daysAhead: [...new Set(ahead.map(({ day }) => day))].map((later) => ({
      date: later,
      count: ahead.filter(({ day }) => day === later).length,
    })),
  };
}
