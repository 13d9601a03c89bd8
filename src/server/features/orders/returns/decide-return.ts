import { sql } from 'kysely';
import { lineTotal } from '../../../../contract/rules/basket.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockOrder, recordEvent, tellBuyer } from '../moves.ts';
import { moveOrderStock } from '../order-stock.ts';
import { giveBack } from '../payments/money.ts';
import { countAsReturning, selectLine } from './returned-line.ts';

async function decide(tx: Tx, admin: Actor, id: number, status: 'accepted' | 'refused', answer: string | undefined) {
  const { orderId } = await tx.db
    .selectFrom('returns')
    .select('orderId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const order = await lockOrder(tx, admin, orderId);
  const asked = await tx.db
    .updateTable('returns')
    .set({ status, answer })
    .where((eb) => eb.and({ id, status: 'asked' }))
    .returningAll()
    .executeTakeFirstOrThrow(() => new Refusal('return.decided'));
  await audit(tx, admin.id, `return.${status}`, String(id));
  return { order, asked };
}

async function isAllFaulty({ db }: Tx, orderId: number): Promise<boolean> {
  const { rows } = await sql<{ isAll: boolean | null }>`
    select sum(quantity) = (select sum(quantity) from order_lines where order_id = ${orderId}) as is_all
    from returns where order_id = ${orderId} and status = 'accepted' and reason = 'faulty'`.execute(db);
  return rows[0]?.isAll === true;
}

/** Returns the id of the order, as `refuseReturn` does. Shipping is refunded too once the whole order proves faulty. */
export async function acceptReturn(
  tx: Tx,
  admin: Actor,
  id: number,
  { restock, note }: { restock: boolean; note?: string },
): Promise<number> {
  const { order, asked } = await decide(tx, admin, id, 'accepted', note);
  const { price } = await selectLine(tx, asked).executeTakeFirstOrThrow();
  const amount =
    lineTotal({ price, quantity: asked.quantity }) + ((await isAllFaulty(tx, order.id)) ? order.shippingFee : 0);
  if (restock) await moveOrderStock(tx, order, 'returned', asked);
  await recordEvent(tx, order, 'returnAccepted', { note });
  await giveBack(tx, order, 'return', amount);
  await tellBuyer(tx, order, 'returnAccepted', { price: amount, reason: note });
  return order.id;
}

export async function refuseReturn(tx: Tx, admin: Actor, id: number, { reason }: { reason: string }): Promise<number> {
  const { order, asked } = await decide(tx, admin, id, 'refused', reason);
  await countAsReturning(tx, asked, -asked.quantity);
  await recordEvent(tx, order, 'returnRefused', { note: reason });
  await tellBuyer(tx, order, 'returnRefused', { reason });
  return order.id;
}
