import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';

/**
 * Makes changes to categories and SKUs run one at a time. A unique index cannot express when two names count as the
 * same, and admins' edits seldom overlap. Orders and carts do not wait for this lock.
 */
export async function lockCatalogue({ db }: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('catalogue'))`.execute(db);
}
