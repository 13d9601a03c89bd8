import { sql } from 'kysely';
import type { Scope } from '../../../platform/context.ts';
import { selectPastWorkers } from '../../jobs/queries.ts';

/** What a request's workers have done with it, as their ids. A worker may be in several lists. */
export interface Outreach {
  told: string[];
  /** Those whom staff have widened it to, or whom it is calling now. They see it whether or not they match. */
  invited: string[];
  opened: string[];
  declined: string[];
  offers: { workerId: string; price: number }[];
  /** Those whose job on it the customer or the staff gave to another. */
  replaced: string[];
}

export function readOutreach({ db }: Scope, requestId: number): Promise<Outreach> {
  const ofRequest = sql`request_id = ${requestId}`;
  const ids = (query: ReturnType<typeof sql>) => sql<string[]>`array(select worker_id::text from (${query}) found)`;
  const pastWorkers = selectPastWorkers(db, requestId);

  return db
    .selectNoFrom([
      ids(sql`select unnest(told_ids) as worker_id from request_announcements where ${ofRequest}
        union select named_worker_id from requests where id = ${requestId} and named_worker_id is not null
        union select worker_id from called_workers where ${ofRequest}
        union select worker_id from assignments where ${ofRequest}
        union ${pastWorkers}`).as('told'),
      ids(sql`select worker_id from request_invitations where ${ofRequest}
        union select worker_id from called_workers where ${ofRequest} and is_current`).as('invited'),
      ids(sql`select worker_id from request_openings where ${ofRequest}
        union select worker_id from offers where ${ofRequest}`).as('opened'),
      ids(sql`select worker_id from request_dismissals where ${ofRequest}
        union select worker_id from assignments where ${ofRequest} and status = 'declined'`).as('declined'),
      sql<
        Outreach['offers']
      >`(select coalesce(jsonb_agg(jsonb_build_object('workerId', worker_id, 'price', price)), '[]')
        from offers where ${ofRequest} and status = 'pending')`.as('offers'),
      ids(sql`${pastWorkers.where('status', '=', 'takenBack').where('priceConfirmed', 'is', true)}`).as('replaced'),
    ])
    .executeTakeFirstOrThrow();
}
