// The one definition of a free time. What is shown, what is held and what is booked all come from `findOpenings`.
import { sql } from 'kysely';
import { addDays, after, cairoDay, MINUTE, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { LONGEST_TRAVEL_MINUTES, minutesBetween } from '../../../contract/rules/places/travel.ts';
import type { Scope } from '../../platform/context.ts';
import { sha256 } from '../../platform/keys.ts';
import { badField } from '../../platform/refusal.ts';
import { selectBlockedIds } from '../chat/block.ts';
import { selectBusyTimes } from '../jobs/visits/busy-times.ts';
import { loadDistrictList } from '../places/district-list.ts';
import type { DistrictRow } from '../places/tables.ts';
import { matchingWorkers } from '../workers/matching.ts';
import { selectCalendars, selectLiveHolds, selectOtherHolds } from './queries.ts';
import { contains, merge, type Range, startsIn, subtract } from './ranges.ts';
import { daysOf, workingTime } from './working-time.ts';

export const STEP = 30 * MINUTE;
/** How much of the lead time a held time may lose. A hold can be renewed, and must not do away with all of it. */
const HELD_INTO_LEAD = 3 * limits.holdMinutes * MINUTE;

/** The work that needs a time. */
export interface Work {
  serviceId: number;
  itemIds: number[];
  minutes: number;
  districtId: number;
  /** Whom it is for, unless that is a guest. A block between the customer and a worker rules that worker out. */
  customerId: string | undefined;
  /** The worker who has the job now, and who keeps it through a move even if blocked or stopped for debt since. */
  bookedWorkerId?: string;
  /** Only this worker will do. */
  workerId?: string;
  exceptWorkerIds?: string[];
  /** A visit that is being moved is not in its own way. */
  exceptVisitId?: number;
  /** The token of the caller's own hold, which is not in the caller's way. */
  hold?: string;
  /** In place of the usual lead time, for a visit whose time is already agreed. */
  leadMinutes?: number;
  /** That time, which counts as a start even if a proposal has put it off the half hour. */
  agreedStart?: Date;
}

export interface Opening {
  workerId: string;
  /** From the worker's home district. Null for a worker who matches by governorate. */
  km: number | null;
  starts: number[];
}

/** The times at which at least one worker can start the work, in order. */
export async function findFreeTimes(scope: Scope, work: Work & { date: string; days: number }): Promise<Date[]> {
  const window: Range = [startOfDay(work.date).getTime(), startOfDay(addDays(work.date, work.days)).getTime()];
  const starts = new Set((await findOpenings(scope, work, window)).flatMap((opening) => opening.starts));
  return [...starts].toSorted((a, b) => a - b).map((start) => new Date(start));
}

export function findOpeningsAt(scope: Scope, work: Work, startsAt: Date): Promise<Opening[]> {
  return findOpenings(scope, work, [startsAt.getTime(), startsAt.getTime() + 1]);
}

/** The workers who can start the work within `asked`, each with the times. */
async function findOpenings(scope: Scope, work: Work, asked: Range): Promise<Opening[]> {
  const window = await narrowToBookable(scope, work, asked);
  if (window[0] >= window[1]) return [];

  const districts = new Map((await loadDistrictList(scope)).all.map((district) => [district.id, district]));
  const there = districts.get(work.districtId);
  if (!there) throw badField('districtId', 'district');
  const workers = await listWillingWorkers(scope, work, there);
  if (workers.length === 0) return [];

  const length = work.minutes * MINUTE;
  const span: Range = [window[0], window[1] + length];
  const days = daysOf(span);
  const agreed = work.agreedStart?.getTime();
  const workerIds = workers.map(({ workerId }) => workerId);
  const taken = await readTakenTimes(scope, work, workerIds, span);
  const withTravel = ([start, end, districtId]: TakenTime): Range => {
    const place = districtId === null ? undefined : districts.get(districtId);
    const travel = minutesBetween(place, there) * MINUTE;
    return [start - travel, end + travel];
  };

  return workers.flatMap(({ workerId, km, ...hours }) => {
    const free = subtract(workingTime(hours, days), merge((taken.get(workerId) ?? []).map(withTravel)));
    const starts = startsIn(free, window, { length, step: STEP });
    if (agreed !== undefined && contains([window], [agreed, agreed + 1]) && contains(free, [agreed, agreed + length]))
      starts.push(agreed);
    return starts.length > 0 ? [{ workerId, km, starts }] : [];
  });
}

/** Leaves out what is too soon and too far ahead. A held time does not become too soon while it is held. */
async function narrowToBookable(scope: Scope, work: Work, [from, until]: Range): Promise<Range> {
  const held = (await findOwnHold(scope, work))?.startsAt.getTime() ?? Infinity;
  const usual = after(scope.now, (work.leadMinutes ?? limits.leadMinutes) * MINUTE).getTime();
  const soonest = held >= usual - HELD_INTO_LEAD ? Math.min(held, usual) : usual;
  const horizon = startOfDay(addDays(cairoDay(scope.now), limits.daysAhead)).getTime();
  return [Math.max(from, soonest), Math.min(until, horizon)];
}

export async function findOwnHold(scope: Scope, { hold }: Pick<Work, 'hold'>) {
  return hold ? selectLiveHolds(scope).where('tokenHash', '=', sha256(hold)).executeTakeFirst() : undefined;
}

/** Those who match, take menu jobs, leave out none of the items and are not blocked. */
function listWillingWorkers({ db }: Scope, work: Work, { id: districtId, city }: DistrictRow) {
  const { serviceId, customerId, bookedWorkerId } = work;
  const matching = matchingWorkers(db, { serviceId, city, districtId, keptWorkerId: bookedWorkerId }, work.workerId);
  const willing = selectCalendars(db)
    .innerJoin(matching.as('near'), 'near.workerId', 'calendars.workerId')
    .select(['near.workerId', 'near.km'])
    .where(sql<boolean>`takes_menu_jobs and not left_out_item_ids && ${work.itemIds}::integer[]`)
    .where(sql<boolean>`near.worker_id <> all(${work.exceptWorkerIds ?? []}::uuid[])`);
  if (!customerId) return willing.execute();
  const blockedIds = selectBlockedIds(db, customerId).where('own.otherId', 'is distinct from', bookedWorkerId ?? null);
  return willing.where('near.workerId', 'not in', blockedIds).execute();
}

type TakenTime = [start: number, end: number, districtId: number | null];

/** Each worker's visits and holds that are within a journey of `span`. Numbers are far quicker to read than dates. */
async function readTakenTimes(scope: Scope, work: Work, workerIds: string[], span: Range) {
  const { db } = scope;
  const margin = LONGEST_TRAVEL_MINUTES * MINUTE;
  const visits = db
    .selectFrom(selectBusyTimes(db).as('busy'))
    .select(['workerId', 'startsAt', 'endsAt', 'districtId'])
    .where('visitId', '<>', work.exceptVisitId ?? 0);
  const holds = selectOtherHolds(scope, work.hold);
  const time = sql`json_build_array(
    round(date_part('epoch', starts_at) * 1000), round(date_part('epoch', ends_at) * 1000), district_id)`;
  const rows = await db
    .selectFrom(visits.unionAll(holds).as('taken'))
    .select(['workerId', sql<TakenTime[]>`json_agg(${time})`.as('times')])
    .where(sql<boolean>`worker_id = any(${workerIds}::uuid[])`)
    .where('endsAt', '>', new Date(span[0] - margin))
    .where('startsAt', '<', new Date(span[1] + margin))
    .groupBy('workerId')
    .execute();
  return new Map(rows.map(({ workerId, times }) => [workerId, times]));
}
