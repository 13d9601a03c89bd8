import { sql } from 'kysely';
import type { Board, BoardFilter, BoardVisit, BoardWorker } from '../../../../contract/api/dispatch/board.ts';
import { addDays, after, cairoDay, MINUTE, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import { usualEtaMinutes } from '../../../../contract/rules/urgent-calls.ts';
import type { Scope } from '../../../platform/context.ts';
import { holdsName, holdsPhone } from '../../../platform/db/names.ts';
import { countedInPassing, readCountedPage, type Slice } from '../../../platform/db/paging.ts';
import { selectCalendars } from '../../calendar/queries.ts';
import { daysOf, workingTime } from '../../calendar/working-time.ts';
import { selectVisitsBetween } from '../../jobs/visits/day-visits.ts';
import { selectRequestFacts, selectUnsettledAssignments } from '../../requests/views/at-risk.ts';
import { distanceFromWorker, selectWorkerIdsIn } from '../../workers/matching.ts';
import { hasTrade, readWorkers, selectWorkerStatuses } from '../../workers/queries.ts';
import { showWorkAndArea } from './show-work.ts';

interface Day {
  from: Date;
  until: Date;
}

export async function readBoard(scope: Scope, filter: BoardFilter): Promise<Board> {
  const { day: date = cairoDay(scope.now) } = filter;
  const day = { from: startOfDay(date), until: startOfDay(addDays(date, 1)) };
  const asked = await listWaitingAssignments(scope, day);
  const askedIds = asked.map(({ workerId }) => workerId);
  const ranking = rankWorkers(scope, day, filter, askedIds);
  const read = ({ limit, offset }: Slice) => ranking.limit(limit).offset(offset).execute();
  const page = await readCountedPage(read, filter, (row) => row);

  const ids = page.items.map(({ id }) => id);
  return {
    ...page,
    items: ids.length > 0 ? await readRows(scope, day, ids, asked) : [],
    day: date,
    startsAt: day.from.toISOString(),
    endsAt: day.until.toISOString(),
    visitCount: page.items[0]?.visitCount ?? 0,
  };
}

/** Every worker who can be given work, and any other who has a visit on the day. */
function rankWorkers(scope: Scope, day: Day, { serviceId, city, q, firstWorkerId }: BoardFilter, askedIds: string[]) {
  const { db } = scope;
  const load = db
    .selectFrom(selectVisitsBetween(scope, day.from, day.until).as('visit'))
    .select([
      'workerId',
      sql<number>`count(*)`.as('visits'),
      sql<boolean>`bool_or(state = 'late')`.as('isLate'),
      sql<boolean>`bool_or(city = ${city ?? null})`.as('isInCity'),
      sql<boolean>`bool_or(service_id = ${serviceId ?? null})`.as('isInTrade'),
    ])
    .groupBy('workerId');
  const isFirst = sql`users.id is not distinct from ${firstWorkerId ?? null}::uuid`;
  const doesTrade = serviceId ? sql`(is_in_trade or ${hasTrade(serviceId)})` : sql`true`;
  const goesThere = city ? sql`(is_in_city or users.id in ${selectWorkerIdsIn(db, city)})` : sql`true`;

  return db
    .selectFrom(selectWorkerStatuses(db).as('worker'))
    .innerJoin('users', 'users.id', 'worker.workerId')
    .leftJoin(load.as('load'), 'load.workerId', 'users.id')
    .select([
      'users.id',
      countedInPassing,
      sql<number>`(sum(coalesce(load.visits, 0)) over ())::integer`.as('visitCount'),
    ])
    .where(sql<boolean>`(worker.status = 'approved' and users.is_active or load.visits > 0)`)
    .where(sql<boolean>`(${isFirst} or ${doesTrade} and ${goesThere})`)
    .where(q ? isWorkerCalled(q) : sql<boolean>`true`)
    .orderBy(isFirst, 'desc')
    .orderBy(sql`is_late is true or users.id = any(${askedIds}::uuid[])`, 'desc')
    .orderBy(sql`coalesce(load.visits, 0)`, 'desc')
    .orderBy('users.name')
    .orderBy('users.id');
}

/** Without the `case`, every customer's name would be folded too. */
function isWorkerCalled(typed: string) {
  return sql<boolean>`case when users.role = 'Worker'
    then ${holdsName('users.name', typed)} or ${holdsPhone('users.phone', typed)} end`;
}

type Asked = Awaited<ReturnType<typeof listWaitingAssignments>>;

/** As the visits that a yes would book now. */
async function listWaitingAssignments(scope: Scope, { from, until }: Day) {
  const { db, now } = scope;
  const waiting = await db
    .selectFrom(selectUnsettledAssignments(scope).as('assignment'))
    .innerJoin(selectRequestFacts(db).as('request'), 'request.id', 'assignment.requestId')
    .select(['requestId', 'assignment.workerId', 'assignment.startsAt', 'minutes'])
    .select(['serviceId', 'description', 'items', 'area', 'districtId'])
    .select(distanceFromWorker(db, sql.ref('assignment.workerId'), sql.ref('request.districtId')).as('km'))
    .where('status', 'in', ['waiting', 'overdue'])
    .execute();
  return waiting
    .map((assignment) => {
      const startsAt = assignment.startsAt ?? after(now, usualEtaMinutes(assignment.km) * MINUTE);
      const endsAt = after(startsAt, assignment.minutes * MINUTE);
      return { ...assignment, startsAt, endsAt, expectedAt: startsAt, state: 'waiting' as const };
    })
    .filter(({ startsAt, endsAt }) => startsAt < until && endsAt > from);
}

async function readRows(scope: Scope, { from, until }: Day, ids: string[], asked: Asked): Promise<BoardWorker[]> {
  const workers = await readWorkers(scope, ids);
  const calendars = await selectCalendars(scope.db).select('workerId').where('workerId', 'in', ids).execute();
  const booked = await selectVisitsBetween(scope, from, until).where('visits.workerId', 'in', ids).execute();
  const days = daysOf([from.getTime(), until.getTime()]);

  const visits: (BoardVisit & { workerId: string })[] = [];
  for (const visit of [...booked, ...asked].toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime())) {
    const span = toSpan([visit.startsAt, visit.endsAt]);
    visits.push({
      ...visit,
      ...span,
      ...(await showWorkAndArea(scope, visit)),
      expectedAt: visit.expectedAt.toISOString(),
    });
  }

  return ids
    .flatMap((id) => workers.get(id) ?? [])
    .map((worker) => {
      const calendar = calendars.find(({ workerId }) => workerId === worker.id);
      return {
        ...worker,
        hours: calendar ? workingTime(calendar, days).map(toSpan) : null,
        visits: visits.filter(({ workerId }) => workerId === worker.id),
      };
    });
}

function toSpan([start, end]: [Date | number, Date | number]) {
  return { startsAt: new Date(start).toISOString(), endsAt: new Date(end).toISOString() };
}
