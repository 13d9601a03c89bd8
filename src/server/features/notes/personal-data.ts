// No export has notes: they are the staff's own words, and may tell of other people, such as who complained.
import type { Tx } from '../../platform/context.ts';
import { selectRequestIdsOf } from '../requests/queries.ts';

/** Erases the notes on a user, and on the requests that the user posted or was booked for. */
export async function eraseStaffNotes({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('staffNotes').where('userId', '=', userId).execute();
  await db.deleteFrom('staffNotes').where('requestId', 'in', selectRequestIdsOf(db, userId)).execute();
}
