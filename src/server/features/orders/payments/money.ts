// Records payments and refunds. Every payment either pays for its order or has a refund due.
import type { Insertable, Selectable } from 'kysely';
import type { RefundCause } from '../../../../contract/rules/lifecycles/order.ts';
import type { PaymentMethod } from '../../../../contract/rules/money.ts';
import type { Tx } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { keepByPaying } from '../job-orders.ts';
import { type OrderRow, recordEvent, tellAdmins, tellBuyer, updateOrder } from '../moves.ts';
import { announceReady } from '../ready-to-ship.ts';
import { renewPassedSlot } from '../slots/adjust-slot.ts';

export type Payment = Selectable<Tables['payments']>;
export type RefundRow = Selectable<Tables['refunds']>;

type Received = Pick<Insertable<Tables['payments']>, 'amount' | 'currency' | 'attemptId' | 'transactionId'>;

function reasonToRefund(order: OrderRow, method: PaymentMethod, isAsAsked: boolean): RefundCause | undefined {
  if (!isAsAsked) return 'wrongAmount';
  if (order.paymentStatus === 'paid') return 'twice';
  return order.paymentStatus === 'notPaid' || method !== order.paymentMethod ? 'late' : undefined;
}

/** Records a payment for a locked order. Without `received`, it is a payment of the order's total. */
export async function receivePayment(
  tx: Tx,
  order: OrderRow,
  received: Received = { amount: order.total, currency: 'EGP' },
  isOurMethod = true,
): Promise<Payment> {
  const method = received.attemptId ? 'creditCard' : order.paymentMethod;
  const isAsAsked = isOurMethod && received.amount === order.total && received.currency === 'EGP';
  const cause = reasonToRefund(order, method, isAsAsked);
  const payment = await tx.db
    .insertInto('payments')
    .values({ ...received, orderId: order.id, method, isApplied: !cause, at: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();

  if (cause) {
    await oweRefund(tx, order, payment, cause);
    await tellBuyer(tx, order, 'paymentUnused', { price: payment.amount });
    return payment;
  }

  await updateOrder(tx, order, { paymentStatus: 'paid', payBy: null });
  await recordEvent(tx, order, 'paid', { amount: payment.amount });
  if (order.paymentMethod !== 'cash') await tellBuyer(tx, order, 'orderPaid', { price: payment.amount });
  if (order.paymentMethod === 'creditCard') {
    const { hold } = await keepByPaying(tx, order);
    if (!hold) await announceReady(tx, order);
  }
  // The admin who confirms a transfer needs no notice of it.
  if (order.paymentMethod === 'bankTransfer' && !order.hold) await renewPassedSlot(tx, order);
  return payment;
}

/** Adds a refund, capped at what is left of the payment. Returns undefined if nothing is left. */
export async function addRefund(
  { db, now }: Tx,
  paymentId: number,
  cause: RefundCause,
  wanted = Infinity,
): Promise<RefundRow | undefined> {
  const { orderId, ...payment } = await db
    .selectFrom('payments')
    .selectAll()
    .where('id', '=', paymentId)
    .executeTakeFirstOrThrow();
  const amount = Math.min(wanted, payment.amount - payment.givenBack);
  if (amount === 0) return undefined;

  await db
    .updateTable('payments')
    .set({ givenBack: payment.givenBack + amount })
    .where('id', '=', paymentId)
    .execute();
  return db
    .insertInto('refunds')
    .values({ orderId, paymentId, amount, cause, createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function oweRefund(
  tx: Tx,
  order: OrderRow,
  payment: { id: number },
  cause: RefundCause,
  wanted?: number,
): Promise<void> {
  const refund = await addRefund(tx, payment.id, cause, wanted);
  if (!refund) return;
  await recordEvent(tx, order, 'refundDue', { amount: refund.amount });
  await tellAdmins(tx, order, 'refundWaiting', { price: refund.amount });
}

/** Makes a refund of the order's payment due: `amount`, or all that is left. An unpaid order is marked `notPaid`. */
export async function giveBack(tx: Tx, order: OrderRow, cause: RefundCause, amount?: number): Promise<void> {
  const payment = await tx.db
    .selectFrom('payments')
    .select('id')
    .where('orderId', '=', order.id)
    .where('isApplied', 'is', true)
    .executeTakeFirst();
  if (payment) await oweRefund(tx, order, payment, cause, amount);
  else await updateOrder(tx, order, { paymentStatus: 'notPaid', payBy: null });
}

export async function markRefunded(
  tx: Tx,
  order: OrderRow,
  { id, amount }: RefundRow,
  byHand?: { note?: string },
): Promise<void> {
  await tx.db
    .updateTable('refunds')
    .set({ madeAt: tx.now, madeBy: byHand ? 'hand' : 'gateway' })
    .where('id', '=', id)
    .execute();
  await recordEvent(tx, order, 'refunded', { amount, note: byHand?.note });
  await tellBuyer(tx, order, 'refundMade', { price: amount });
}
