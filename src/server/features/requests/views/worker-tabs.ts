// The ids of the requests in each of a worker's tabs, in the order in which the tab shows them.
import { type RawBuilder, sql } from 'kysely';
import type { RequestFilter } from '../../../../contract/api/requests/requests.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { cairoDay, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import { type WorkerTab, workerTabs } from '../../../../contract/rules/lifecycles/request.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { countedInPassing, readCountedPage, type Slice } from '../../../platform/db/paging.ts';
import { type Blanks, precompile } from '../../../platform/db/precompile.ts';
import { findDistrictIn } from '../../places/queries.ts';
import { distanceFromWorker, hasReach } from '../../workers/matching.ts';
import { aboutWorker, selectMatchedBy } from '../candidates.ts';

/** In the feed, a request that is a day later ranks as one that is this much further away. */
const KM_PER_DAY = 5;
/** For ranking a request outside the worker's own area, when its distance is not known. */
const GUESSED_KM = { ownGovernorate: 15, elsewhere: 30 };

export async function readWorkerTab(
  scope: Scope,
  worker: Actor,
  { tab, ...page }: RequestFilter,
): Promise<Page<number>> {
  const today = startOfDay(cairoDay(scope.now));
  const home = tab === undefined || tab === 'offers' ? await readHome(scope, worker.id) : noHome;
  const read = (slice: Slice) => findIds(scope, { workerId: worker.id, today, ...home, ...slice }, tab);
  return readCountedPage(read, page, ({ id }) => id);
}

export async function countTabs(scope: Scope, worker: Actor): Promise<Record<WorkerTab, number>> {
  const counts = { offers: 0, pending: 0, waitingForExecution: 0, completed: 0 };
  for (const tab of workerTabs) counts[tab] = (await readWorkerTab(scope, worker, { tab, pageSize: 1 })).total;
  return counts;
}

/** The place in a worker's profile. */
interface Home {
  city: string | null;
  /** The district that the area names. */
  districtId: number | null;
  /** The area as it was typed, and that district's names. */
  areaNames: string[];
}

const noHome: Home = { city: null, districtId: null, areaNames: [] };

const findHome = precompile((db, { workerId }: Blanks<{ workerId: string }>) =>
  db.selectFrom('users').select(['city', 'area']).where('id', '=', workerId),
);

async function readHome(scope: Scope, workerId: string): Promise<Home> {
  const [{ city, area } = {}] = await findHome(scope, { workerId });
  if (!city || !area) return noHome;
  const district = await findDistrictIn(scope, city, area);
  const names = district ? [district.nameAr, district.nameEn] : [];
  return { city, districtId: district?.id ?? null, areaNames: [area, ...names] };
}

interface Viewpoint extends Home {
  workerId: string;
  /** Its first instant. */
  today: Date;
}

const findIds = precompile((db, blanks: Blanks<Viewpoint & Slice>, tab: WorkerTab | undefined) =>
  selectIds(db, blanks, tab)
    .select(countedInPassing)
    .orderBy('requests.id', 'desc')
    .limit(blanks.limit)
    .offset(blanks.offset),
);

const unionAll = (queries: RawBuilder<unknown>[]) => sql.join(queries, sql` union all `);

/** Of a row of the feed: the worker's own area is nearest, and then the rest of its governorate. */
function guessKm({ city, districtId, areaNames }: Blanks<Home>) {
  return sql`case
    when city <> ${city} then ${sql.lit(GUESSED_KM.elsewhere)}
    when district_id = ${districtId} or area = any(${areaNames}::text[]) then 0
    else ${sql.lit(GUESSED_KM.ownGovernorate)} end`;
}

/**
 * Of a row of the feed, lowest first. For a worker with a reach it is the distance, to which each day of waiting adds.
 */
function rankInFeed(viewpoint: Blanks<Viewpoint>, withoutReach: RawBuilder<unknown>) {
  const days = sql`date_part('epoch', greatest(starts_at, ${viewpoint.today}) - ${viewpoint.today}) / 86400`;
  return sql`case when ${hasReach(viewpoint.workerId)}
    then coalesce(km, ${guessKm(viewpoint)}) + ${sql.lit(KM_PER_DAY)} * ${days}
    else ${withoutReach} end`;
}

function selectIds(db: Db, viewpoint: Blanks<Viewpoint>, tab: WorkerTab | undefined) {
  const { workerId, today } = viewpoint;
  const { withoutMatch, hasOffer, ownJobs, invitedIds, assignedIds } = aboutWorker(db, workerId);
  const openJob = ownJobs.where('jobs.status', '=', sql.lit('open'));
  const completedJob = ownJobs.where('jobs.status', '=', sql.lit('completed'));

  const columns = sql`id, kind, status, named_worker_id, terms_version, city, area, district_id, starts_at, project`;
  const km = distanceFromWorker(db, workerId, sql.ref('requests.districtId'));
  const where = (condition: RawBuilder<unknown>) =>
    sql`select ${columns}, ${km} as km from requests where ${condition}`;
  const from = (query: RawBuilder<unknown>) =>
    db.selectFrom(sql<{ id: number }>`(${query})`.as('requests')).select('requests.id');

  // Each alternative can use an index, and "not in" reads each of the worker's lists once. No request comes twice.
  const ownOffers = sql`offers where worker_id = ${workerId}`;
  const matched = sql`select * from (${unionAll(selectMatchedBy(db, workerId, columns))}) requests
    where id not in (select request_id from ${ownOffers} and status in ('pending', 'setAside'))
      and id not in ${invitedIds}`;
  const candidates = unionAll([matched, ...withoutMatch.map(where)]);
  const answerable = sql`select * from (${candidates}) requests where (starts_at >= ${today} or kind = 'urgent' or project is not null)
    and id not in (select request_id from request_dismissals where worker_id = ${workerId}) and id not in ${assignedIds}`;
  const assigned = where(sql`id in ${assignedIds}`);

  switch (tab) {
    case undefined:
      return from(unionAll([answerable, assigned])).orderBy(rankInFeed(viewpoint, sql`null`));
    case 'offers': {
      // A request whose customer rejected the offer stays out until its terms change. A direct one still waits for its worker.
      const unanswered = sql`${answerable} and id not in (select request_id from ${ownOffers} and status = 'pending')
        and (named_worker_id is not null
          or (id, terms_version) not in (select request_id, terms_version from ${ownOffers} and status = 'rejected'))`;
      const lowerPrices = where(sql`exists ${openJob.where('priceConfirmed', 'is', false)}`);
      return (
        from(unionAll([unanswered, lowerPrices, assigned]))
          // First assignments, then urgent calls, and then what else waits for this worker alone.
          .orderBy(sql`id not in ${assignedIds}`)
          .orderBy(sql`kind <> 'urgent'`)
          .orderBy(sql`status = 'pending' and named_worker_id is null`)
          .orderBy(rankInFeed(viewpoint, guessKm(viewpoint)))
      );
    }
    case 'pending':
      return from(where(sql`status = 'pending' and ${hasOffer('pending')}`));
    case 'waitingForExecution':
      return from(where(sql`exists ${openJob.where('priceConfirmed', 'is', true)}`)).orderBy(sql`starts_at`);
    case 'completed':
      return from(where(sql`exists ${completedJob}`)).orderBy(completedJob.clearSelect().select('endedAt'), 'desc');
  }
}
