import { after } from '../../../../contract/rules/cairo-time.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { keepByPaying } from '../job-orders.ts';
import { lockAndMove, recordEvent, tellAdmins, tellBuyer, updateOrder } from '../moves.ts';
import { timeToPay } from '../insert-order.ts';
import { receivePayment } from './money.ts';
import { receipts } from './receipts.ts';

/** Attaches a receipt, or replaces one that is not yet reviewed. The order cannot expire until the review. */
export async function sendReceipt(tx: Tx, buyer: Actor, id: number, receiptKey: string): Promise<void> {
  const order = await lockAndMove(tx, buyer, id, 'sendReceipt');
  await updateOrder(tx, order, { receiptKey, receiptStatus: 'pending' });
  await keepByPaying(tx, order);
  if (order.receiptKey && order.receiptStatus === 'pending') return receipts.discard(tx, [order.receiptKey]);

  await recordEvent(tx, order, 'receiptSent');
  await tellAdmins(tx, order, 'receiptWaiting', { price: order.total });
}

export async function confirmTransfer(tx: Tx, admin: Actor, id: number): Promise<void> {
  const order = await lockAndMove(tx, admin, id, 'confirmTransfer');
  await updateOrder(tx, order, { receiptStatus: 'confirmed' });
  await receivePayment(tx, order);
}

export async function refuseReceipt(tx: Tx, admin: Actor, id: number, { reason }: { reason: string }): Promise<void> {
  const order = await lockAndMove(tx, admin, id, 'refuseReceipt');
  // The deadline is extended only once, or bad receipts could hold the stock for ever.
  const getsMoreTime = order.payBy !== null && !order.wasReceiptRefused;
  await updateOrder(tx, order, {
    receiptStatus: 'refused',
    wasReceiptRefused: true,
    payBy: getsMoreTime ? after(tx.now, timeToPay.bankTransfer) : order.payBy,
  });
  await recordEvent(tx, order, 'receiptRefused', { note: reason, receiptKey: order.receiptKey });
  await tellBuyer(tx, order, 'receiptRefused', { reason });
}
