import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';

export function exportReminders({ db }: Scope, userId: string) {
  return readRecords(db, {
    reminders: sql`select request_id, month, every_months, due_at, created_at from reminders where customer_id = ${userId}`,
  });
}

export async function eraseReminders({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('reminders').where('customerId', '=', userId).execute();
}
