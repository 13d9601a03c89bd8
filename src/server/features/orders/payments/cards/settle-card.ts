import { canMove } from '../../../../../contract/rules/lifecycles/order.ts';
import type { Tx } from '../../../../platform/context.ts';
import type { CardTransaction } from '../../../../platform/payments/card-gateway.ts';
import { cancelOrder } from '../../cancel-order.ts';
import { lockOrder, type OrderRow, recordEvent, tellBuyer, updateOrder } from '../../moves.ts';
import { addRefund, markRefunded, type Payment, receivePayment } from '../money.ts';

/**
 * Brings our books into line with one transaction of the gateway's. Callbacks and inquiries both end here,
 * and the same facts have the same effect however often, and in whatever order, they arrive.
 */
export async function settleCard(tx: Tx, transaction: CardTransaction): Promise<void> {
  // By the gateway's own id, which is signed. Our reference in the callback is not.
  const attempt = await tx.db
    .selectFrom('cardAttempts')
    .select(['id', 'orderId'])
    .where('gatewayOrderId', '=', transaction.gatewayOrderId)
    .executeTakeFirst();
  // Another system may share the merchant's account.
  if (!attempt) return;
  const order = await lockOrder(tx, 'system', attempt.orderId);

  if (transaction.outcome === 'declined') await noteDecline(tx, order, attempt.id, String(transaction.id));
  // A refund's or a capture's own transaction does not give the total so far. Its parent does.
  if (transaction.outcome === 'child') await scheduleCheck(tx, attempt.id, tx.now);
  if (transaction.outcome !== 'captured') return;

  const { id: transactionId, amount, currency, isOurMethod, refunded } = transaction;
  const payment =
    (await tx.db.selectFrom('payments').selectAll().where('transactionId', '=', transactionId).executeTakeFirst()) ??
    (await receivePayment(tx, order, { amount, currency, transactionId, attemptId: attempt.id }, isOurMethod));
  // The buyer may have gone back to a page that was opened for the other way.
  if (payment.isApplied && order.wayToPay !== transaction.way)
    await updateOrder(tx, order, { wayToPay: transaction.way });
  await matchRefunds(tx, order, payment, refunded);

  // Refunded whole in the gateway's dashboard, it must not go on to ship.
  if (payment.isApplied && refunded === amount && order.status === 'placed') await cancelOrder(tx, 'system', order.id);
}

export async function scheduleCheck({ db }: Tx, attemptId: number, checkAt: Date | null): Promise<void> {
  await db.updateTable('cardAttempts').set({ checkAt }).where('id', '=', attemptId).execute();
}

async function noteDecline(tx: Tx, order: OrderRow, attemptId: number, transactionId: string): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('cardAttempts')
    .set((eb) => ({ declinedIds: eb.fn('array_append', ['declinedIds', eb.cast(eb.val(transactionId), 'text')]) }))
    .where('id', '=', attemptId)
    .where((eb) => eb.not(eb(eb.val(transactionId), '=', eb.fn.any('declinedIds'))))
    .executeTakeFirst();
  if (numUpdatedRows === 0n || !canMove('payByCard', order, 'buyer')) return;

  await recordEvent(tx, order, 'cardDeclined');
  await tellBuyer(tx, order, 'paymentDeclined');
}

/** Accounts for whatever the gateway has refunded beyond what we know of. A total that is out of date changes nothing. */
async function matchRefunds(tx: Tx, order: OrderRow, payment: Payment, refunded: number): Promise<void> {
  const refunds = await tx.db
    .selectFrom('refunds')
    .selectAll()
    .where('paymentId', '=', payment.id)
    .orderBy('sentAt', (by) => by.asc().nullsLast())
    .orderBy('id')
    .execute();
  let unknown = refunds.reduce((rest, { amount, madeBy }) => rest - (madeBy === 'gateway' ? amount : 0), refunded);

  for (const due of refunds.filter(({ madeAt }) => !madeAt)) {
    if (unknown <= 0) return;
    const covered = Math.min(unknown, due.amount);
    if (covered < due.amount) {
      const { orderId, paymentId, cause, createdAt } = due;
      await tx.db.updateTable('refunds').set({ amount: covered }).where('id', '=', due.id).execute();
      await tx.db
        .insertInto('refunds')
        .values({ orderId, paymentId, cause, createdAt, amount: due.amount - covered })
        .execute();
    }
    await markRefunded(tx, order, { ...due, amount: covered });
    unknown -= covered;
  }

  const extra = unknown > 0 && (await addRefund(tx, payment.id, 'gateway', unknown));
  if (extra) await markRefunded(tx, order, extra);
}
