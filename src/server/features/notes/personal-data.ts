import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';
import { selectRequestIdsOf } from '../requests/queries.ts';

/** The notes on a user, without their authors. One on a request is about its other side too, so it is left out. */
export function exportStaffNotes({ db }: Scope, userId: string) {
  return readRecords(db, { staffNotes: sql`select id, text, created_at from staff_notes where user_id = ${userId}` });
}

/** Erases the notes on a user, and on the requests that the user posted or was booked for. */
export async function eraseStaffNotes({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('staffNotes').where('userId', '=', userId).execute();
  await db.deleteFrom('staffNotes').where('requestId', 'in', selectRequestIdsOf(db, userId)).execute();
}
