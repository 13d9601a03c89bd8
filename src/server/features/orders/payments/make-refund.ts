import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Actor, Context, Scope, Tx } from '../../../platform/context.ts';
import { GatewayRefused, GatewayUnanswered } from '../../../platform/payments/card-gateway.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockOrder } from '../moves.ts';
import { askGateway } from './cards/gateway.ts';
import { scheduleCheck, settleCard } from './cards/settle-card.ts';
import { markRefunded } from './money.ts';

/** Long after any call to the gateway has timed out, so that what it says then is final. */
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

/** Gives the id of the refund's order. */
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
 * Paymob has no idempotency key. So we ask what it has refunded before each try, and a try that got no answer
 * blocks the next until Paymob's answer to that question can be trusted. Gives the id of the refund's order.
 */
export async function sendRefund(context: Context, admin: Actor, id: number): Promise<number> {
  const { orderId, paymentId, transactionId, madeAt } = await readRefund(context, id);
  if (madeAt) throw new Refusal('refund.made');
  if (transactionId === null) throw new Refusal('refund.notByCard');

  const isOnePending = await hasPendingRefund(context, paymentId);
  const standing = await askGateway(context, (gateway) => gateway.transaction(transactionId));
  await context.transaction((tx) => settleCard(tx, standing));
  const amount = await context.transaction((tx) => claim(tx, admin, id, isOnePending));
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
    // Its callback may have come first.
    if (!refund.madeAt) await markRefunded(tx, order, refund);
  });
  return orderId;
}

/** A pending refund may be missing from the payment's total for any length of time. */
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

/** Gives the amount to send, or null if the refund turns out to be made. */
async function claim(tx: Tx, admin: Actor, id: number, isOnePending: boolean): Promise<number | null> {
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
    if (isOnePending || after(underWay.sentAt, TIME_TO_SETTLE) > tx.now) throw new Refusal('refund.underWay');
    await setSentAt(tx, underWay.id, null);
  }

  await setSentAt(tx, id, tx.now);
  // Should this process die before it hears back, the sweep finds out.
  if (refund.attemptId) await scheduleCheck(tx, refund.attemptId, after(tx.now, TIME_TO_SETTLE));
  return refund.amount;
}
