// Judges workers for a request: how far each has come with it, and what speaks against each.
import type { InferResult } from 'kysely';
import type { Candidate } from '../../../contract/api/dispatch/dispatch.ts';
import { after, HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import {
  barOf,
  excludingFrom,
  type Exclusion,
  exclusionNames,
  exclusions,
  type MatchState,
  matchStates,
} from '../../../contract/rules/dispatch.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { usualEtaMinutes } from '../../../contract/rules/urgent-calls.ts';
import type { Scope } from '../../platform/context.ts';
import { avatarUrl } from '../accounts/avatars.ts';
import { selectCalendars } from '../calendar/queries.ts';
import { contains, type Range } from '../calendar/ranges.ts';
import { daysOf, workingTime } from '../calendar/working-time.ts';
import { selectBlockedIds } from '../chat/block.ts';
import { selectBusyTimes } from '../jobs/visits/busy-times.ts';
import type { Outreach } from '../requests/outreach/read-outreach.ts';
import { matchingWorkers } from '../workers/matching.ts';
import type { selectNearestWorkers } from '../workers/nearest.ts';
import type { Wanted } from './assigned-terms.ts';

export type WorkerRow = InferResult<ReturnType<typeof selectNearestWorkers>>[number];

/** A visit that is this far past its end is taken to be over, though its worker never said so. */
const LONGEST_OVERRUN = 12 * HOUR;

/** About an hour's drive. A worker who lives further off, and does not cover the place, is never proposed. */
const NEAR_KM = 50;

export async function judgeWorkers(
  scope: Scope,
  wanted: Wanted,
  workers: WorkerRow[],
  outreach: Outreach,
): Promise<Candidate[]> {
  if (workers.length === 0) return [];
  const facts = await readFacts(
    scope,
    wanted,
    workers.map(({ workerId }) => workerId),
  );

  return workers.map((worker) => {
    const { workerId, name, phone, city, distanceKm } = worker;
    const startsAt = wanted.terms.startsAt ?? after(scope.now, usualEtaMinutes(distanceKm) * MINUTE);
    const endsAt = after(startsAt, wanted.terms.minutes * MINUTE);
    const visit: Range = [startsAt.getTime(), endsAt.getTime()];
    const conditions = conditionsOf(wanted, worker, visit, facts);
    const state = stateOf(wanted, workerId, conditions, outreach);
    const offer = outreach.offers.find((made) => made.workerId === workerId);
    return {
      workerId,
      name,
      phone,
      city,
      distanceKm,
      isNear: facts.reaches(workerId) || (distanceKm === null ? city === wanted.request.city : distanceKm <= NEAR_KM),
      profileImage: avatarUrl(worker.avatarKey),
      state,
      conditions,
      offerPrice: offer ? toPounds(offer.price) : null,
      startsAt: startsAt.toISOString(),
      endsAt: endsAt.toISOString(),
      freeAt: conditions.includes('busy') ? new Date(nextFree(visit, facts.visitsOf(workerId))).toISOString() : null,
      mayWiden: mayWiden(wanted, state, conditions) && !outreach.invited.includes(workerId),
    };
  });
}

type Facts = Awaited<ReturnType<typeof readFacts>>;

async function readFacts({ db, now }: Scope, { request, job }: Wanted, ids: string[]) {
  const { serviceId, city, districtId, customerId } = request;
  const reaching = await matchingWorkers(db, { serviceId, city, districtId })
    .where('matching.workerId', 'in', ids)
    .execute();
  const blocked = await selectBlockedIds(db, customerId).execute();
  const calendars = await selectCalendars(db)
    .select(['workerId', 'takesMenuJobs', 'leftOutItemIds'])
    .where('workerId', 'in', ids)
    .execute();
  const visits = await selectBusyTimes(db)
    .where('visits.workerId', 'in', ids)
    .where('visits.endsAt', '>', after(now, -LONGEST_OVERRUN))
    .where('visits.id', '<>', job?.visit.id ?? 0)
    .orderBy('visits.startsAt')
    .execute();

  return {
    reaches: (id: string) => reaching.some(({ workerId }) => workerId === id),
    isBlocked: (id: string) => blocked.some(({ otherId }) => otherId === id),
    hoursOf: (id: string) => calendars.find(({ workerId }) => workerId === id),
    visitsOf: (id: string) => visits.filter(({ workerId }) => workerId === id),
  };
}

function conditionsOf({ request, terms }: Wanted, worker: WorkerRow, visit: Range, facts: Facts): Exclusion[] {
  const { workerId, rating } = worker;
  const hours = facts.hoursOf(workerId);
  const visits = facts.visitsOf(workerId);
  const isNow = terms.startsAt === null;
  const isListed = worker.isActive && worker.status === 'approved' && !worker.isStoppedForDebt;
  const takesItems =
    hours?.takesMenuJobs && !request.items.some(({ menuItemId }) => hours.leftOutItemIds.includes(menuItemId));

  const holds: Record<Exclusion, boolean> = {
    suspended: !worker.isActive,
    unapproved: worker.status !== 'approved',
    stoppedForDebt: worker.isStoppedForDebt,
    blocked: facts.isBlocked(workerId),
    busy: nextFree(visit, visits) !== visit[0],
    midVisit: isNow && visits.some(({ progress }) => progress === 'onTheWay' || progress === 'arrived'),
    // Matching knows the places only of workers who are listed.
    outOfReach: isListed && !facts.reaches(workerId),
    rating: rating !== null && (rating < request.minRating || rating > request.maxRating),
    notAvailable: isNow && request.kind === 'urgent' && !worker.isAvailableNow,
    noMenuJobs: request.kind === 'menu' && !takesItems,
    outsideHours: hours !== undefined && !contains(workingTime(hours, daysOf(visit)), visit),
  };
  return exclusionNames.filter((name) => holds[name]);
}

/** The first start, from the wanted one on, at which a visit as long overlaps none of these, which are in order. */
function nextFree([start, end]: Range, visits: { startsAt: Date; endsAt: Date }[]): number {
  let free = start;
  for (const { startsAt, endsAt } of visits)
    if (startsAt.getTime() < free + end - start && endsAt.getTime() > free) free = endsAt.getTime();
  return free;
}

function stateOf({ request }: Wanted, workerId: string, conditions: Exclusion[], outreach: Outreach): MatchState {
  const holds: Record<MatchState, boolean> = {
    booked: request.bookedWorkerId === workerId,
    assigned: request.assignment?.workerId === workerId,
    replaced: outreach.replaced.includes(workerId),
    offered: outreach.offers.some((offer) => offer.workerId === workerId),
    declined: outreach.declined.includes(workerId),
    opened: outreach.opened.includes(workerId),
    told: outreach.told.includes(workerId),
    matched: excludingFrom(request.kind, conditions).length === 0,
    excluded: true,
  };
  return matchStates.find((state) => holds[state]) ?? 'excluded';
}

/** A request for offers can be answered for another time, so a busy worker may still be told of it. */
function mayWiden({ request: { kind } }: Wanted, state: MatchState, conditions: Exclusion[]): boolean {
  const excluding = excludingFrom(kind, conditions);
  const isUnanswered = state === 'excluded' || state === 'told' || state === 'opened';
  if (kind === 'menu' || !isUnanswered || barOf(conditions) === 'blocked') return false;
  return excluding.length > 0 && excluding.every((name) => exclusions[name].remedy === 'widen');
}
