import type { Tx } from '../../platform/context.ts';
import { lockOrders } from './moves.ts';

/** For a buyer whose number was mistyped. */
export async function correctOrderContacts(tx: Tx, buyerId: string, from: string, to: string): Promise<void> {
  const mistyped = tx.db
    .selectFrom('orders')
    .select('id')
    .where((eb) => eb.and({ buyerId, phone: from }));
  await lockOrders(tx, mistyped);
  await tx.db.updateTable('orders').set({ phone: to }).where('id', 'in', mistyped).execute();
}
