import { type Expression, sql } from 'kysely';
import type { Matches, Wanted } from '../../../contract/api/workers/workers.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Given } from '../../platform/db/given.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { badField } from '../../platform/refusal.ts';
import { findDistrict, findDistrictIn, selectDistricts } from '../places/queries.ts';
import { selectStoppedWorkers } from './debt-stop.ts';

/** What a request asks of a worker. */
export interface Needs {
  serviceId: number;
  city: City;
  districtId: number | null;
  minRating: number;
  maxRating: number;
}

/** Each is a value, or a column of an outer query. Without a trade or a range of ratings, any will do. */
export type GivenNeeds = { [Key in 'city' | 'districtId']: Given<Needs[Key]> } & {
  [Key in 'serviceId' | 'minRating' | 'maxRating']?: Given<Needs[Key]>;
} & {
  /** The worker who has the job already, and so matches even while stopped for debt. */
  keptWorkerId?: string;
};

const kmFromHome = sql<number>`km_between(home.lat, home.long, there.lat, there.long)`;
const toTenths = (km: Expression<unknown>) => sql`round(${km} * 10) / 10`;

/** An unrated worker fits any range. */
function isRatedWithin({ minRating = 0, maxRating = 5 }: Pick<GivenNeeds, 'minRating' | 'maxRating'>) {
  return sql<boolean>`(rating is null or rating between ${minRating} and ${maxRating})`;
}

/** What is known before the search starts. It changes no match, and only says which rows need reading. */
interface Start {
  workerId?: Given<string>;
  serviceId?: Given<number>;
  districtId?: Given<number | null>;
}

/** The rows of `coverage`, less those of closed accounts and stopped workers. Naming one worker saves reading all those. */
export function selectOpenCoverage(db: Db, workerId?: Given<string>, keptWorkerId?: string) {
  let rows = db.selectFrom('coverage');
  let closed = db
    .selectFrom('users')
    .select('id')
    .where(sql<boolean>`role = 'Worker' and not is_active`);
  let stopped = selectStoppedWorkers(db);
  if (keptWorkerId) stopped = stopped.where('userId', '<>', keptWorkerId);
  if (workerId !== undefined) {
    rows = rows.where('workerId', '=', workerId);
    closed = closed.where('id', '=', workerId);
    stopped = stopped.where('userId', '=', workerId);
  }
  return rows.where('workerId', 'not in', closed.unionAll(stopped));
}

/** The places that workers cover: governorates by their codes, and the districts within each reach by their ids. */
function selectCovered(db: Db, { workerId, serviceId, districtId }: Start, keptWorkerId?: string) {
  let rows = selectOpenCoverage(db, workerId, keptWorkerId).select(['workerId', 'serviceId', 'rating']);
  let pairs = db
    .selectFrom([selectDistricts(db).as('home'), selectDistricts(db).as('there')])
    .select(['home.id as homeId', 'there.id as place', kmFromHome.as('km')]);
  if (serviceId !== undefined) rows = rows.where('serviceId', '=', serviceId);
  if (districtId !== undefined) pairs = pairs.where('there.id', '=', districtId);
  if (workerId !== undefined) {
    pairs = pairs.where('home.id', '=', db.selectFrom('workers').select('districtId').where('userId', '=', workerId));
  }

  // `offset 0` makes the planner run a subquery as it stands. Each district's distance is worked out once. Then one
  // worker's few rows are read once, or else each district gets one look into the index.
  const reaches = rows.select(['districtId', 'radiusKm']).where('districtId', 'is not', null);
  const isReached = sql`district_id = home_id and radius_km >= km`;
  const reaching =
    workerId === undefined
      ? sql`(select * from ${reaches} reach where ${isReached} offset 0)`
      : sql`(select * from (${reaches} offset 0) reach where ${isReached})`;
  return {
    governorates: rows.select(['city as place', sql`null::float8`.as('km')]).where('city', 'is not', null),
    districts: sql`(select worker_id, service_id, rating, place, ${toTenths(sql`km`)} as km
      from (${pairs} offset 0) pair, lateral ${reaching} reaching
      where km <= ${sql.lit(limits.radiusKm)})`,
  };
}

/**
 * The only definition of a match. Each of its three ways has the places that workers have `covered`, and a condition
 * under which one of those `fits` a request. A worker matches a request in one way at most. They are kept apart so that
 * each can use an index, both to find a request's workers and to find a worker's requests.
 */
export function waysToMatch(db: Db, needs: GivenNeeds, start: Start) {
  const { serviceId, city, districtId } = needs;
  const { governorates, districts } = selectCovered(db, start, needs.keptWorkerId);
  const ways = [
    [sql`${governorates.where(sql<boolean>`not has_reach`)}`, sql`place = ${city}`],
    [sql`${governorates.where(sql<boolean>`has_reach`)}`, sql`place = ${city} and ${districtId}::integer is null`],
    [districts, sql`place = ${districtId}`],
  ] as const;
  const isSuited = [
    ...(serviceId === undefined ? [] : [sql`covered.service_id = ${serviceId}`]),
    ...(needs.minRating === undefined ? [] : [isRatedWithin(needs)]),
  ];
  return ways.map(([covered, isThere]) => ({ covered, fits: sql.join([isThere, ...isSuited], sql` and `) }));
}

/** A worker comes once for each trade that fits. `km` is null for one who matches by governorate. */
export function matchingWorkers(db: Db, needs: GivenNeeds, onlyWorkerId?: Given<string>) {
  const ways = waysToMatch(db, needs, {
    serviceId: needs.serviceId,
    districtId: needs.districtId,
    workerId: onlyWorkerId,
  }).map(({ covered, fits }) => sql`select worker_id, rating, km from ${covered} covered where ${fits}`);
  const all = sql<{ workerId: string; km: number | null }>`(${sql.join(ways, sql` union all `)})`;
  return db.selectFrom(all.as('matching')).select(['matching.workerId', 'matching.km']);
}

const findCounts = precompile(
  (db, { serviceId, city, districtId, minRating, maxRating, leftOut }: Blanks<Needs & { leftOut: string[] }>) =>
    matchingWorkers(db, { serviceId, city, districtId })
      .clearSelect()
      .select([
        sql<number>`count(*) filter (where ${isRatedWithin({ minRating, maxRating })})`.as('count'),
        sql<number>`count(*)`.as('countAtAnyRating'),
      ])
      .where(sql<boolean>`worker_id <> all(${leftOut}::uuid[])`),
);

export async function countMatches(
  scope: Scope,
  { area, ...needs }: Needs & Pick<Wanted, 'area'>,
  leftOut: string[] = [],
): Promise<Matches> {
  const [counts] = await findCounts(scope, { ...needs, leftOut });
  const districtId = area ? (needs.districtId ?? undefined) : undefined;
  return { count: 0, countAtAnyRating: 0, ...counts, districtId };
}

/** The place that a search names. A district settles the governorate, and may be one that has since been hidden. */
export async function readSoughtPlace(
  scope: Scope,
  { city, districtId, area }: Pick<Wanted, 'city' | 'districtId' | 'area'>,
): Promise<Pick<Needs, 'city' | 'districtId'>> {
  if (!districtId) {
    if (!city) throw badField('city', 'required');
    const named = area ? await findDistrictIn(scope, city, area) : undefined;
    return { city, districtId: named?.id ?? null };
  }
  const district = await findDistrict(scope, districtId);
  if (!district) throw badField('districtId', 'district');
  return { city: district.city, districtId };
}

/** From the centre of the worker's district to the centre of the given one, to 100 m. Null if either is missing. */
export function distanceFromWorker(db: Db, workerId: Given<string>, districtId: Given<number>) {
  const distance = db
    .selectFrom('workers')
    .innerJoin(selectDistricts(db).as('home'), 'home.id', 'workers.districtId')
    .crossJoin(selectDistricts(db).as('there'))
    .select(toTenths(kmFromHome).as('km'))
    .where('workers.userId', '=', workerId)
    .where('there.id', '=', districtId);
  return sql<number | null>`${distance}`;
}

export function hasReach(workerId: Expression<string>) {
  return sql<boolean>`exists (select from workers where user_id = ${workerId} and district_id is not null)`;
}

/** The workers who cover a governorate, approved or not. */
export function selectWorkerIdsIn(db: Db, city: City) {
  return db.selectFrom('workerCities').select('workerId').where('city', '=', city);
}

/** Whether the worker offers this trade, and the trade is not hidden. */
export function offersListedTrade(workerId: Expression<string>, serviceId: Expression<number>) {
  return sql<boolean>`exists (select from worker_services offered join services on services.id = offered.service_id
    where offered.worker_id = ${workerId} and offered.service_id = ${serviceId} and is_listed)`;
}
