import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';

export function exportFavourites({ db }: Scope, userId: string) {
  return readRecords(db, {
    favouriteProducts: sql`select product_id, created_at from favourite_products where user_id = ${userId}`,
    favouriteWorkers: sql`select worker_id, created_at from favourite_workers where customer_id = ${userId}`,
  });
}

export async function eraseFavourites({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('favouriteProducts').where('userId', '=', userId).execute();
  await db
    .deleteFrom('favouriteWorkers')
    .where((eb) => eb.or({ customerId: userId, workerId: userId }))
    .execute();
}
