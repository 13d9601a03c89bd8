import { sql } from 'kysely';
import type { Scope } from '../../platform/context.ts';
import { inPounds, readRecords } from '../../platform/db/records.ts';

/** Settlements are the site's books, so deleting an account erases none of them. */
export function exportSettlements({ db }: Scope, workerId: string) {
  return readRecords(db, {
    settlements: sql`select id, ${inPounds('amount')}, is_payout, method, note, void_reason, created_at
      from settlements where worker_id = ${workerId}`,
  });
}
