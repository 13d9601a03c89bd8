import { sql } from 'kysely';
import type { Role } from '../../../contract/api/endpoint.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';
import type { Ids } from './queries.ts';

/** The events that the user caused, on these requests and jobs. */
export function exportSteps({ db }: Scope, role: Role, requests: Ids, jobs: Ids) {
  const mover = role === 'Worker' ? 'bookedWorker' : 'owner';
  return readRecords(db, {
    jobSteps: sql`select id, request_id, kind, note, at from request_events
      where mover = ${mover} and (job_id in ${jobs} or request_id in ${requests})`,
  });
}

// The events of a deleted account stay, without what the account or an admin wrote in them.

export async function eraseCustomerNotes({ db }: Tx, requests: Ids): Promise<void> {
  await db.updateTable('requestEvents').set({ note: null }).where('requestId', 'in', requests).execute();
}

export async function eraseWorkerNotes({ db }: Tx, jobs: Ids): Promise<void> {
  await db
    .updateTable('requestEvents')
    .set({ note: null })
    .where('jobId', 'in', jobs)
    // The note of an accepted stage is the title that the worker gave it.
    .where((eb) => eb('mover', 'in', ['bookedWorker', 'admin']).or('kind', '=', 'stageAccepted'))
    .execute();
}
