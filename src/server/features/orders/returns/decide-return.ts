import type { Actor, Tx } from '../../../platform/context.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockOrder, recordEvent, tellBuyer } from '../moves.ts';
import { moveOrderStock } from '../order-stock.ts';
import { giveBack } from '../payments/money.ts';
import { priceReturns } from './list-returns.ts';
import { countAsReturning } from './returned-line.ts';

async function decide(tx: Tx, admin: Actor, id: number, status: 'accepted' | 'refused', answer: string | undefined) {
  const { orderId } = await tx.db
    .selectFrom('returns')
    .select('orderId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const order = await lockOrder(tx, admin, orderId);
  const asked = (await priceReturns(tx, order)).find((one) => one.id === id);
  if (asked?.status !== 'asked') throw new Refusal('return.decided');
  const refundsShipping = status === 'accepted' && asked.refundsShipping;
  await tx.db.updateTable('returns').set({ status, answer, refundsShipping }).where('id', '=', id).execute();
  await audit(tx, admin.id, `return.${status}`, String(id));
  return { order, asked };
}

/** Returns the id of the order, as `refuseReturn` does. */
export async function acceptReturn(
  tx: Tx,
  admin: Actor,
  id: number,
  { restock, note }: { restock: boolean; note?: string },
): Promise<number> {
  const { order, asked } = await decide(tx, admin, id, 'accepted', note);
  const { amount } = asked;
  if (restock) await moveOrderStock(tx, order, 'returned', asked);
  await recordEvent(tx, order, 'returnAccepted', { note });
  if (amount > 0) await giveBack(tx, order, 'return', amount);
  const notice = amount > 0 ? 'returnAccepted' : 'returnAcceptedWithoutRefund';
  await tellBuyer(tx, order, notice, { price: amount, reason: note });
  return order.id;
}

export async function refuseReturn(tx: Tx, admin: Actor, id: number, { reason }: { reason: string }): Promise<number> {
  const { order, asked } = await decide(tx, admin, id, 'refused', reason);
  await countAsReturning(tx, asked, { quantity: -asked.quantity, amount: -asked.goodsAmount });
  await recordEvent(tx, order, 'returnRefused', { note: reason });
  await tellBuyer(tx, order, 'returnRefused', { reason });
  return order.id;
}
