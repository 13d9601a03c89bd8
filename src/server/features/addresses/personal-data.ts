import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';

export function exportAddresses({ db }: Scope, userId: string) {
  return readRecords(db, {
    addresses: sql`select id, district_id, city, area, street, floor, landmark, has_lift, lat, long
      from addresses where user_id = ${userId}`,
    addressSpellings: sql`select id, address_id, district_id, city, area, line
      from address_spellings where address_id in (select id from addresses where user_id = ${userId})`,
  });
}

/** Their spellings go with them. */
export async function eraseAddresses({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('addresses').where('userId', '=', userId).execute();
}
