import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { ERASED } from '../../platform/db/erased.ts';
import { readRecords } from '../../platform/db/records.ts';
import { selectReviews } from '../reviews/queries.ts';

export function exportFlags({ db }: Scope, userId: string) {
  return readRecords(db, {
    reports: sql`select id, kind, subject_id, reason, outcome, note, opened_at from flags where reporter_id = ${userId}`,
  });
}

/** An open report keeps its copy of the reported words until it is decided. */
export async function eraseFlags({ db }: Tx, userId: string): Promise<void> {
  // An answer goes with the rating's customer too, whom it may name.
  const ratingsGiven = selectReviews(db).select('reviews.id').where('customerId', '=', userId);
  await db
    .updateTable('flags')
    .set({ words: null, note: null })
    .where((eb) => eb('authorId', '=', userId).or(eb('kind', '=', 'ratingAnswer').and('subjectId', 'in', ratingsGiven)))
    .where('closedAt', 'is not', null)
    .execute();
  await db.updateTable('flags').set({ reason: ERASED }).where('reporterId', '=', userId).execute();
}
