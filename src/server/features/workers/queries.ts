import { type InferResult, type NotNull, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Page } from '../../../contract/api/shapes.ts';
import type { ListedWorker, Reach, Worker, WorkerFilter } from '../../../contract/api/workers/workers.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { countedInPassing, readCountedPage, readPage, type Slice } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import { avatarUrl } from '../accounts/avatars.ts';
import { selectDistricts } from '../places/queries.ts';
import { matchingWorkers, readSoughtPlace, selectWorkerIdsIn } from './matching.ts';

/** Of a `workers` row. */
function selectReach(db: Db) {
  return db
    .selectFrom(selectDistricts(db).as('home'))
    .select(['home.id as districtId', 'home.city', 'home.nameAr', 'home.nameEn', 'home.lat', 'home.long'])
    .select(sql<number>`workers.radius_km`.as('radiusKm'))
    .where('home.id', '=', sql.ref<number>('workers.districtId'));
}

export async function readReach({ db }: Scope, workerId: string): Promise<Reach | null> {
  const { reach } = await db
    .selectFrom('workers')
    .select(jsonObjectFrom(selectReach(db)).as('reach'))
    .where('userId', '=', workerId)
    .executeTakeFirstOrThrow(notFound);
  return reach;
}

/** Workers as the public sees them, approved or not. */
function selectWorkers(db: Db) {
  return db
    .selectFrom('workers')
    .innerJoin('users', 'users.id', 'workers.userId')
    .select([
      'users.id',
      'users.name',
      'users.city',
      'users.area',
      'users.avatarKey',
      'users.isActive',
      'workers.rating',
      'workers.ratingCount',
      'workers.completedJobs',
      'workers.experience',
      'workers.bio',
      'workers.serviceId',
      sql<boolean>`not is_stopped_for_debt`.as('takesJobs'),
      sql<boolean>`has_passed_face_check and avatar_key is not null`.as('isFaceChecked'),
      sql<number[]>`array(select service_id from worker_services where worker_id = users.id order by 1)`.as(
        'serviceIds',
      ),
      sql<City[]>`array(select city from worker_cities where worker_id = users.id order by 1)`.as('cities'),
      jsonObjectFrom(selectReach(db)).as('reach'),
    ])
    .$narrowType<{ city: NotNull; area: NotNull }>();
}

export function selectApprovedWorkers(db: Db) {
  return selectWorkers(db).where('workers.status', '=', 'approved').where('users.isActive', 'is', true);
}

/** Those whom a list may offer. A worker who is stopped for debt keeps only a profile. */
export function selectOfferedWorkers(db: Db) {
  return selectApprovedWorkers(db).where('isStoppedForDebt', 'is', false);
}

/** Each worker's verification status and rating, to be joined to a user who may be a worker. */
export function selectWorkerStatuses(db: Db) {
  return db.selectFrom('workers').select(['userId as workerId', 'status', 'rating', 'districtId']);
}

/** Of a `users` row: it is a worker with this trade, as the main one or not. */
export function hasTrade(serviceId: number) {
  return sql<boolean>`users.id in (select worker_id from worker_services where service_id = ${serviceId})`;
}

/** Of a `users` row: its trades, the main one first. */
export const tradesOfUser = sql<number[]>`array(
  select worker_services.service_id from worker_services join workers on user_id = worker_id where worker_id = users.id
  order by worker_services.service_id <> workers.service_id, worker_services.service_id)`;

/** A worker's ratings, and how many are uploaded of the profile photo and the two sides of the ID. */
export function selectProfileTotals(db: Db, workerId: string) {
  const uploads = sql<number>`(select count(*) from id_images where worker_id = user_id) + num_nonnulls(avatar_key)`;
  return db
    .selectFrom('workers')
    .innerJoin('users', 'users.id', 'workers.userId')
    .select(['rating', 'ratingCount', uploads.as('uploads')])
    .where('userId', '=', workerId);
}

export function toWorker({ avatarKey, ...worker }: InferResult<ReturnType<typeof selectWorkers>>[number]): Worker {
  return { ...worker, profileImage: avatarUrl(avatarKey) };
}

export async function readWorker({ db }: Scope, id: string): Promise<Worker> {
  return toWorker(await selectWorkers(db).where('users.id', '=', id).executeTakeFirstOrThrow(notFound));
}

export async function readWorkers({ db }: Scope, ids: string[]): Promise<Map<string, Worker>> {
  const rows = ids.length > 0 ? await selectWorkers(db).where('users.id', 'in', ids).execute() : [];
  return new Map(rows.map((row) => [row.id, toWorker(row)]));
}

export async function findApprovedWorker({ db }: Scope, id: string): Promise<Worker | undefined> {
  const row = await selectApprovedWorkers(db).where('users.id', '=', id).executeTakeFirst();
  return row && toWorker(row);
}

export async function readApprovedWorker(scope: Scope, id: string): Promise<Worker> {
  const worker = await findApprovedWorker(scope, id);
  if (!worker) throw notFound();
  return worker;
}

// As if everyone began with three ratings of 4, so that one 5 does not outrank fifty that average 4.9.
// All who read "new" rank alike, or the order would tell what the screen holds back.
// The index `workers_best_rated` has the same expression.
const weightedRating = sql`(case when workers.rating_count < ${sql.lit(limits.ratingsUntilShown)} then 4
  else (workers.rating_sum + 12.0) / (workers.rating_count + 3) end)`;

export function listWorkers(scope: Scope, filter: WorkerFilter): Promise<Page<ListedWorker>> {
  return filter.districtId ? listReaching(scope, filter) : listByRating(scope, filter);
}

function selectByRating(db: Db, serviceId?: number) {
  const query = selectOfferedWorkers(db).orderBy(weightedRating, 'desc').orderBy('workers.userId');
  if (!serviceId) return query;
  const inTrade = db.selectFrom('workerServices').select('workerId').where('serviceId', '=', serviceId);
  return query.where('users.id', 'in', inTrade);
}

/** The start of the directory, without the cost of counting the rest. */
export async function listBestRated({ db }: Scope, count: number, serviceId?: number): Promise<Worker[]> {
  return (await selectByRating(db, serviceId).limit(count).execute()).map(toWorker);
}

function listByRating({ db }: Scope, { serviceId, city, ...page }: WorkerFilter): Promise<Page<ListedWorker>> {
  let query = selectByRating(db, serviceId);
  if (city) query = query.where('users.id', 'in', selectWorkerIdsIn(db, city));
  return readPage(db, query, page, (row) => ({ ...toWorker(row), distanceKm: null }));
}

/** Nearest first, and then those who cover the district's whole governorate. */
async function listReaching(scope: Scope, filter: WorkerFilter): Promise<Page<ListedWorker>> {
  const { db } = scope;
  const needs = { ...(await readSoughtPlace(scope, filter)), serviceId: filter.serviceId };
  const byDistance = db
    .selectFrom(matchingWorkers(db, needs).distinct().as('reaching'))
    .select(['workerId', 'km as distanceKm', countedInPassing, sql<number>`rank() over (order by km)`.as('rank')]);
  // Ratings are read only for those who are near enough to be on the page.
  const read = ({ limit, offset }: Slice) =>
    db
      .selectFrom(byDistance.as('near'))
      .selectAll()
      .where('rank', '<=', offset + limit)
      .orderBy('rank')
      .orderBy(sql`(select ${weightedRating} from workers where user_id = near.worker_id)`, 'desc')
      .orderBy('workerId')
      .limit(limit)
      .offset(offset)
      .execute();
  const found = await readCountedPage(read, filter, (row) => row);
  const workers = await readWorkers(
    scope,
    found.items.map(({ workerId }) => workerId),
  );
  const items = found.items.flatMap(({ workerId, distanceKm }) => {
    const worker = workers.get(workerId);
    return worker ? { ...worker, distanceKm } : [];
  });
  return { ...found, items };
}
