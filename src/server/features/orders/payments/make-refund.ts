import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Actor, Context, Scope, Tx } from '../../../platform/context.ts';
import { GatewayRefused, GatewayUnanswered } from '../../../platform/payments/card-gateway.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockOrder } from '../moves.ts';
import { askGateway } from './cards/gateway.ts';
import { scheduleCheck, settleCard } from './cards/settle-card.ts';
import { markRefunded } from './money.ts';

/** By this time any call to the gateway has long timed out, so the gateway's record of the refund is final. */
const TIME_TO_SETTLE = 2 * MINUTE;

function readRefund({ db }: Scope, id: number) {
  return db
    .selectFrom('refunds')
    .innerJoin('payments', 'payments.id', 'refunds.paymentId')
    .selectAll('refunds')
    .select(['transactionId', 'attemptId'])
    .where('refunds.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

async function lockRefund(tx: Tx, admin: Actor, id: number) {
  const order = await lockOrder(tx, admin, (await readRefund(tx, id)).orderId);
  return { order, refund: await readRefund(tx, id) };
}

async function setSentAt(
  { db }: Scope,
  id: number,
  sentAt: Date | null,
  pendingId: number | null = null,
): Promise<void> {
  await db.updateTable('refunds').set({ sentAt, pendingId }).where('id', '=', id).execute();
}

/** Records a refund that the admin made by hand. Returns the id of its order. */
export async function recordRefund(tx: Tx, admin: Actor, id: number, { note }: { note?: string }): Promise<number> {
  const { order, refund } = await lockRefund(tx, admin, id);
  if (refund.madeAt) throw new Refusal('refund.made');
  if (refund.pendingId || (refund.sentAt && after(refund.sentAt, TIME_TO_SETTLE) > tx.now))
    throw new Refusal('refund.underWay');
  await markRefunded(tx, order, refund, { note });
  await audit(tx, admin.id, 'refund.record', String(id), { note });
  return order.id;
}

/**
 * Refunds a card payment through the gateway, and returns the id of the order. Paymob has no idempotency key, so each
 * try first asks how much it has already refunded. A try that got no answer blocks the next one until that figure can
 * be trusted.
 */
export async function sendRefund(context: Context, admin: Actor, id: number): Promise<number> {
  const { orderId, paymentId, transactionId, madeAt } = await readRefund(context, id);
  if (madeAt) throw new Refusal('refund.made');
  if (transactionId === null) throw new Refusal('refund.notByCard');

  const isGatewayBusy = await hasPendingRefund(context, paymentId);
  const cardPayment = await askGateway(context, (gateway) => gateway.transaction(transactionId));
  await context.transaction((tx) => settleCard(tx, cardPayment));
  const amount = await context.transaction((tx) => markAsSending(tx, admin, id, isGatewayBusy));
  if (amount === null) return orderId;

  await askGateway(context, (gateway) =>
    gateway.refund(transactionId, amount).catch(async (error: unknown) => {
      if (error instanceof GatewayUnanswered) {
        if (error.pendingId) await setSentAt(context, id, context.now, error.pendingId);
        throw new Refusal('refund.unanswered');
      }
      if (!(error instanceof GatewayRefused)) throw error;
      await setSentAt(context, id, null);
      throw new Refusal('refund.refused', { values: { reason: error.message } });
    }),
  );

  await context.transaction(async (tx) => {
    const { order, refund } = await lockRefund(tx, admin, id);
    // The gateway's callback may have recorded the refund already.
    if (!refund.madeAt) await markRefunded(tx, order, refund);
  });
  return orderId;
}

/** Whether the gateway is still processing a refund. Until it ends, the payment's refunded total may leave it out. */
async function hasPendingRefund(context: Context, paymentId: number): Promise<boolean> {
  const { pendingId } =
    (await context.db
      .selectFrom('refunds')
      .select('pendingId')
      .where('paymentId', '=', paymentId)
      .where('pendingId', 'is not', null)
      .where('madeAt', 'is', null)
      .executeTakeFirst()) ?? {};
  return !!pendingId && (await askGateway(context, (gateway) => gateway.transaction(pendingId))).isPending;
}

/** Marks the refund as being sent. Returns the amount to send, or null if the refund has already been made. */
async function markAsSending(tx: Tx, admin: Actor, id: number, isGatewayBusy: boolean): Promise<number | null> {
  const { refund } = await lockRefund(tx, admin, id);
  await audit(tx, admin.id, 'refund.send', String(id));
  if (refund.madeAt) return null;

  const underWay = await tx.db
    .selectFrom('refunds')
    .select(['id', 'sentAt'])
    .where('paymentId', '=', refund.paymentId)
    .where('sentAt', 'is not', null)
    .where('madeAt', 'is', null)
    .executeTakeFirst();
  if (underWay?.sentAt) {
    if (isGatewayBusy || after(underWay.sentAt, TIME_TO_SETTLE) > tx.now) throw new Refusal('refund.underWay');
    await setSentAt(tx, underWay.id, null);
  }

  await setSentAt(tx, id, tx.now);
  // If this process dies before the gateway answers, the sweep of orders will find the outcome.
  if (refund.attemptId) await scheduleCheck(tx, refund.attemptId, after(tx.now, TIME_TO_SETTLE));
  return refund.amount;
}
