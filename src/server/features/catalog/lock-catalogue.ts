import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';

/**
 * Writers of categories and SKUs take turns. Names are told apart by rules that no unique index can hold,
 * and one admin's edits seldom meet. Orders and carts do not wait for this lock.
 */
export async function lockCatalogue({ db }: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('catalogue'))`.execute(db);
}
