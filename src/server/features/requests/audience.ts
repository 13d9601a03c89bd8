// Which workers are told of a request.
import { sql } from 'kysely';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope } from '../../platform/context.ts';
import { canBeMessaged } from '../notifications/phone/reachable.ts';
import { hasUnreadNotice } from '../notifications/queries.ts';
import { matchingWorkers, type Needs } from '../workers/matching.ts';
import type { RequestRow } from './request-rows.ts';
import { announcementOf } from './tell.ts';

type Announced = Needs & Pick<RequestRow, 'id' | 'project'>;

/** Those who match, and have not dismissed it. */
function selectAudience({ db }: Scope, request: Announced) {
  const dismissed = db.selectFrom('requestDismissals').select('workerId').where('requestId', '=', request.id);
  return matchingWorkers(db, request).where('matching.workerId', 'not in', dismissed);
}

/** Leaves out workers who have an offer on it, or have not yet read an earlier notice of it. */
export async function listUntold(scope: Scope, request: Announced): Promise<string[]> {
  const wasTold = hasUnreadNotice(sql.ref('matching.workerId'), announcementOf(request), paths.request(request.id));
  const workers = await selectAudience(scope, request)
    .where(
      sql<boolean>`not ${wasTold} and matching.worker_id not in (
        select worker_id from offers where request_id = ${request.id} and status in ('pending', 'setAside'))`,
    )
    .execute();
  return workers.map(({ workerId }) => workerId);
}

/** Those who match by governorate come last. Equals are drawn by lot: afresh for each request, but not for each edit. */
export async function listNearest(scope: Scope, request: Announced, count: number): Promise<string[]> {
  const lot = sql`md5(${String(request.id)} || matching.worker_id)`;
  // `offset 0` has them sorted first, so that accounts are read only until enough are found.
  const ranked = selectAudience(scope, request).select(lot.as('lot')).orderBy('km').orderBy('lot').offset(sql.lit(0));
  const workers = await scope.db
    .selectFrom(ranked.as('ranked'))
    .select('workerId')
    .where(sql<boolean>`(select ${canBeMessaged(sql.ref('ranked.workerId'), scope.now)})`)
    .orderBy('km')
    .orderBy('lot')
    .limit(count)
    .execute();
  return workers.map(({ workerId }) => workerId);
}
