import { randomUUID } from 'node:crypto';
import { after, MINUTE } from '../../../../../contract/rules/cairo-time.ts';
import { governorates } from '../../../../../contract/rules/governorates.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import { type GatewayWay, gatewayWayOf } from '../../../../../contract/rules/shop/ways-to-pay.ts';
import type { Actor, Context } from '../../../../platform/context.ts';
import { badField, notFound, Refusal } from '../../../../platform/refusal.ts';
import { checkMove, selectOrder } from '../../moves.ts';
import { askGateway } from './gateway.ts';
import { checkOpenAttempts } from './inquire.ts';

export async function startCardPayment(
  context: Context,
  buyer: Actor,
  id: number,
  askedWay?: GatewayWay,
): Promise<{ checkoutUrl: string }> {
  // The last attempt may have succeeded with its callback lost, and the buyer must not be asked to pay twice.
  await checkOpenAttempts(context, buyer, id);
  const order = await selectOrder(context, buyer, id).executeTakeFirstOrThrow(notFound);
  checkMove(order, buyer, 'payByCard');
  const lifeSeconds = Math.floor(((order.payBy?.getTime() ?? 0) - context.now.getTime()) / 1000);
  if (lifeSeconds <= 0) throw new Refusal('order.wrongState');
  const way = askedWay ?? gatewayWayOf(order);
  if (context.cards?.ways.includes(way) === false) throw badField('wayToPay', 'notOffered');

  const { gatewayOrderId, checkoutUrl } = await askGateway(context, (gateway) =>
    gateway.begin({
      reference: `order-${id}-${randomUUID()}`,
      way,
      amount: order.total,
      description: `Order ${id}`,
      payer: { ...order, street: order.shippingAddress, state: governorates[order.state].en },
      lifeSeconds,
      returnPath: paths.orders(id),
    }),
  );

  // The buyer gets the payment page's address only after this is stored, so every payment has a known attempt.
  await context.db
    .insertInto('cardAttempts')
    .values({ orderId: id, gatewayOrderId, checkAt: after(context.now, MINUTE), createdAt: context.now })
    .execute();
  if (askedWay) await rememberWay(context, id, askedWay);
  return { checkoutUrl };
}

/** Unless the order has been paid, or changed to cash, while the gateway was being asked. */
async function rememberWay({ db }: Context, id: number, wayToPay: GatewayWay): Promise<void> {
  await db
    .updateTable('orders')
    .set({ wayToPay })
    .where((eb) => eb.and({ id, paymentMethod: 'creditCard', paymentStatus: 'waitingForPayment' }))
    .execute();
}
