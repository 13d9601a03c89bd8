// Which of the free workers is best. Everything is weighed in kilometres, and the lowest total wins.
import { sql } from 'kysely';
import type { ListedWorker } from '../../../contract/api/workers/workers.ts';
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { UNKNOWN_KM } from '../../../contract/rules/places/travel.ts';
import { shownRating } from '../../../contract/rules/shown-rating.ts';
import type { Scope } from '../../platform/context.ts';
import { selectJobsOf } from '../jobs/queries.ts';
import { selectAbsences } from '../jobs/visits/alerts/alert-rows.ts';
import { readWorkers, selectApprovedWorkers } from '../workers/queries.ts';
import { findOpeningsAt, type Work } from './free-times.ts';

const KM_PER_STAR = 5;
/** For a worker who lets every customer down. */
const KM_IF_UNRELIABLE = 20;
/** As if everyone began with this many jobs done, so that one slip does not decide. */
const JOBS_ON_TRUST = 3;
/** An absence weighs as much as this many jobs given up. */
const ABSENCE_WEIGHT = 2;
const RELIABILITY_PERIOD = 90 * DAY;
const KM_PER_RECENT_JOB = 1;
const RECENT_JOBS_COUNTED = 10;
const RECENT_PERIOD = 14 * DAY;

interface TrackRecord {
  km: number | null;
  rating: number | null;
  ratingCount: number;
  completed: number;
  givenUp: number;
  absences: number;
  recentJobs: number;
}

function handicapOf({ km, rating, ratingCount, completed, givenUp, absences, recentJobs }: TrackRecord): number {
  // Each rating that a new worker does not have yet counts as five stars.
  const starsLost = (5 - (rating ?? 5)) * Math.min(1, ratingCount / limits.ratingsUntilShown);
  const letDowns = givenUp + absences * ABSENCE_WEIGHT;
  const unreliability = letDowns / (completed + letDowns + JOBS_ON_TRUST);
  return (
    (km ?? UNKNOWN_KM) +
    starsLost * KM_PER_STAR +
    unreliability * KM_IF_UNRELIABLE +
    Math.min(recentJobs, RECENT_JOBS_COUNTED) * KM_PER_RECENT_JOB
  );
}

export interface FreeWorker {
  workerId: string;
  km: number | null;
}

/** The workers who can start the work at this time, best first. Of equals, the one with less work lately is first. */
export async function rankFreeWorkers(scope: Scope, work: Work, startsAt: Date): Promise<FreeWorker[]> {
  const distances = new Map((await findOpeningsAt(scope, work, startsAt)).map(({ workerId, km }) => [workerId, km]));
  if (distances.size === 0) return [];
  return (await readTrackRecords(scope, [...distances.keys()]))
    .map((record) => ({ ...record, km: distances.get(record.workerId) ?? null }))
    .toSorted((a, b) => handicapOf(a) - handicapOf(b) || a.recentJobs - b.recentJobs)
    .map(({ workerId, km }) => ({ workerId, km }));
}

/** For a customer who would rather choose. */
export async function listFreeWorkers(scope: Scope, work: Work, startsAt: Date): Promise<ListedWorker[]> {
  const best = (await rankFreeWorkers(scope, work, startsAt)).slice(0, limits.freeWorkersShown);
  const workers = await readWorkers(
    scope,
    best.map(({ workerId }) => workerId),
  );
  return best.flatMap(({ workerId, km }) => {
    const worker = workers.get(workerId);
    if (!worker) return [];
    return { ...worker, rating: shownRating(worker), distanceKm: km };
  });
}

function readTrackRecords({ db, now }: Scope, workerIds: string[]) {
  const since = after(now, -RELIABILITY_PERIOD);
  const absences = selectAbsences(db)
    .clearSelect()
    .select(['visits.workerId', sql<number>`count(distinct visits.job_id)`.as('count')])
    .where('visitAlerts.raisedAt', '>', since)
    .groupBy('visits.workerId');
  const jobs = selectJobsOf(db, sql.ref<string>('users.id'))
    .select([
      sql<number>`count(*) filter (where status = 'completed')`.as('completed'),
      sql<number>`count(*) filter (where status = 'gaveUp')`.as('givenUp'),
      sql<number>`count(*) filter (where created_at > ${after(now, -RECENT_PERIOD)} and status in ('open', 'completed', 'gaveUp'))`.as(
        'recentJobs',
      ),
    ])
    .where(sql<boolean>`(ended_at is null or ended_at > ${since})`);
  return selectApprovedWorkers(db)
    .clearSelect()
    .crossJoinLateral(jobs.as('lately'))
    .leftJoin(absences.as('absent'), 'absent.workerId', 'users.id')
    .select(sql<number>`coalesce(absent.count, 0)`.as('absences'))
    .select(['users.id as workerId', 'workers.rating', 'workers.ratingCount', 'completed', 'givenUp', 'recentJobs'])
    .where(sql<boolean>`users.id = any(${workerIds}::uuid[])`)
    .orderBy('users.id')
    .execute();
}
