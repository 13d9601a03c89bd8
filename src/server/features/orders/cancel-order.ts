import type { Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { leaveTrip } from './companions.ts';
import { tellWorkerOfLoss } from './job-orders.ts';
import { lockAndMove, type Mover, recordEvent, tellAdmins, tellBuyer } from './moves.ts';
import { moveOrderStock } from './order-stock.ts';
import { giveBack } from './payments/money.ts';

export async function cancelOrder(tx: Tx, mover: Mover, id: number, reason?: string): Promise<void> {
  const order = await lockAndMove(tx, mover, id, 'cancel');
  const isByBuyer = mover !== 'system' && mover.id === order.buyerId;
  if (mover !== 'system' && !isByBuyer && !reason) throw badField('reason', 'required');

  await recordEvent(tx, order, 'cancelled', { note: reason });
  await leaveTrip(tx, order);
  await moveOrderStock(tx, order, 'released');
  await giveBack(tx, order, 'cancelled');

  await tellWorkerOfLoss(tx, order);
  if (mover === 'system' && order.hold === 'choice') await tellBuyer(tx, order, 'orderUnclaimed');
  else if (!isByBuyer) await tellBuyer(tx, order, 'orderCancelled', { reason });
  // A cash order may be half packed, so the admins must know. A paid order reaches them as a refund, and they were
  // never told of an unpaid one.
  else if (order.paymentMethod === 'cash') await tellAdmins(tx, order, 'orderWithdrawn');
}

export async function expireOrder(tx: Tx, id: number): Promise<void> {
  const order = await lockAndMove(tx, 'system', id, 'expire');
  await recordEvent(tx, order, 'expired');
  await leaveTrip(tx, order);
  await moveOrderStock(tx, order, 'released');
  await giveBack(tx, order, 'cancelled');
  await tellBuyer(tx, order, 'orderExpired');
  await tellWorkerOfLoss(tx, order);
}
