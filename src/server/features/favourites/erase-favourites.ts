import type { Tx } from '../../platform/context.ts';

export async function eraseFavourites({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('favouriteProducts').where('userId', '=', userId).execute();
  await db
    .deleteFrom('favouriteWorkers')
    .where((eb) => eb.or({ customerId: userId, workerId: userId }))
    .execute();
}
