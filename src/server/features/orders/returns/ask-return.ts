import type { ReturnForm } from '../../../../contract/api/orders/orders.ts';
import { openReturnReasons, returnDays } from '../../../../contract/rules/lifecycles/order.ts';
import { returnAmount } from '../../../../contract/rules/shop/prices/return-amount.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { checkStep } from '../../catalog/check-step.ts';
import { lockAndMove, recordEvent, tellAdmins } from '../moves.ts';
import { priceReturns } from './list-returns.ts';
import { countAsReturning, selectLine, unreturnedOf } from './returned-line.ts';

export async function askReturn(tx: Tx, buyer: Actor, orderId: number, form: ReturnForm): Promise<number> {
  const { productId, quantity, reason, note } = form;
  const order = await lockAndMove(tx, buyer, orderId, 'askReturn');
  const line = await selectLine(tx, { orderId, productId }).executeTakeFirstOrThrow(() =>
    badField('productId', 'invalid'),
  );

  if (!line.isReturnable && reason !== 'faulty') throw new Refusal('return.notAllowed', { field: 'reason' });
  if (!openReturnReasons(line.isReturnable, order.deliveredAt ?? tx.now, tx.now).includes(reason)) {
    throw new Refusal('return.tooLate', { field: 'reason', values: { days: returnDays[reason] } });
  }
  const unreturned = unreturnedOf(line);
  const left = unreturned.quantity;
  // The step is that of the order's day.
  const step = line.quantityStep;
  checkStep(tx.lang, { field: 'quantity', quantity, productId }, { step, least: step, most: left });
  if (quantity > left) throw new Refusal('return.tooMany', { field: 'quantity', values: { left } });

  const goodsAmount = returnAmount(unreturned, quantity);
  await tx.db
    .insertInto('returns')
    .values({ ...form, orderId, goodsAmount, status: 'asked', createdAt: tx.now })
    .execute();
  await countAsReturning(tx, line, { quantity, amount: goodsAmount });
  await recordEvent(tx, order, 'returnAsked', { note, amount: (await priceReturns(tx, order)).at(-1)?.amount });
  await tellAdmins(tx, order, 'returnWaiting');
  return orderId;
}
