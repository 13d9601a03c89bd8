import { sql } from 'kysely';
import type { Scope, Tx } from '../../../platform/context.ts';
import { inPounds, readRecords } from '../../../platform/db/records.ts';

/** The requests that a worker has opened, or been assigned. */
export function exportOutreach({ db }: Scope, workerId: string) {
  return readRecords(db, {
    openedRequests: sql`select request_id, opened_at from request_openings where worker_id = ${workerId}`,
    assignments: sql`select id, request_id, status, starts_at, ${inPounds('price')}, assigned_at, closed_at
      from assignments where worker_id = ${workerId}`,
  });
}

export async function eraseOutreach({ db }: Tx, workerId: string): Promise<void> {
  await db.deleteFrom('requestOpenings').where('workerId', '=', workerId).execute();
  await db.deleteFrom('requestInvitations').where('workerId', '=', workerId).execute();
}
