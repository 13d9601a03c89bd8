// A worker's lists of requests. The ids are found and ranked first, so that only one page's details are read.
import { type RawBuilder, sql } from 'kysely';
import { cairoDay, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { type WorkerTab, workerTabs } from '../../../contract/rules/lifecycles/request.ts';
import type { RequestFilter, RequestSummary } from '../../../contract/api/requests/requests.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { countedInPassing, readCountedPage, type Slice } from '../../platform/db/paging.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { aboutWorker, readRequestRows, relationOf } from './request-rows.ts';
import { toSummary } from './request-view.ts';

export async function listForWorker(scope: Scope, worker: Actor, filter: RequestFilter): Promise<Page<RequestSummary>> {
  const page = await readIds(scope, worker, filter);
  // One may have gone to another worker between the two statements.
  const rows = (await readRequestRows(scope, page.items, worker)).filter((row) => relationOf(row, worker));
  return { ...page, items: rows.map((row) => toSummary(scope, row, worker)) };
}

export async function countTabs(scope: Scope, worker: Actor): Promise<Record<WorkerTab, number>> {
  const counts = { offers: 0, pending: 0, waitingForExecution: 0, completed: 0 };
  for (const tab of workerTabs) counts[tab] = (await readIds(scope, worker, { tab, pageSize: 1 })).total;
  return counts;
}

interface Viewpoint {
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

function readIds(scope: Scope, worker: Actor, { tab, ...page }: RequestFilter): Promise<Page<number>> {
  const today = startOfDay(cairoDay(scope.now));
  const read = (slice: Slice) => findIds(scope, { workerId: worker.id, today, ...slice }, tab);
  return readCountedPage(read, page, ({ id }) => id);
}

function selectIds(db: Db, { workerId, today }: Blanks<Viewpoint>, tab: WorkerTab | undefined) {
  const { waysToBeCandidate, hasOffer, isTurnedDown } = aboutWorker(db, workerId);
  const canAnswer = waysToBeCandidate.map((way) => sql`${way} and requests.starts_at >= ${today}`);
  const hisBooking = sql`from bookings where request_id = requests.id and worker_id = ${workerId}`;

  function anyOf(conditions: RawBuilder<unknown>[]) {
    const found = conditions.map(
      (condition) => sql`select id, status, named_worker_id, city, area, starts_at from requests where ${condition}`,
    );
    return db.selectFrom(sql<{ id: number }>`(${sql.join(found, sql` union `)})`.as('requests')).select('requests.id');
  }

  switch (tab) {
    case undefined:
      return anyOf(canAnswer);
    case 'offers':
      return (
        anyOf([
          ...canAnswer.map((way) => sql`${way} and not ${hasOffer('pending')} and not ${isTurnedDown}`),
          sql`exists (select ${hisBooking} and status = 'open' and not price_confirmed)`,
        ])
          // First what waits for him alone, then his own area, then his own governorate.
          .orderBy(sql`status = 'pending' and named_worker_id is null`)
          .orderBy(
            sql`(city = (select city from users where id = ${workerId}))::int
              * (1 + (area = (select area from users where id = ${workerId}))::int) desc`,
          )
      );
    case 'pending':
      return anyOf([sql`status = 'pending' and ${hasOffer('pending')}`]);
    case 'waitingForExecution':
      return anyOf([sql`exists (select ${hisBooking} and status = 'open' and price_confirmed)`]).orderBy(
        sql`starts_at`,
      );
    case 'completed':
      return anyOf([sql`exists (select ${hisBooking} and status = 'completed')`]).orderBy(
        sql`(select ended_at ${hisBooking} and status = 'completed') desc`,
      );
  }
}
