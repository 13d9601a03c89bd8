import type { Return } from '../../../../contract/api/orders/orders.ts';
import { isAllFaulty } from '../../../../contract/rules/lifecycles/order.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';

/** The order's returns, each with its refund in piastres. What is shown and what falls due both come from here. */
export async function priceReturns({ db }: Scope, order: { id: number; shippingFee: number }) {
  const lines = await db.selectFrom('orderLines').select('quantity').where('orderId', '=', order.id).execute();
  const returns = await db.selectFrom('returns').selectAll().where('orderId', '=', order.id).orderBy('id').execute();

  const accepted = returns.filter(({ status }) => status === 'accepted');
  return returns.map((one) => {
    const refundsShipping = one.status === 'asked' ? isAllFaulty(lines, [...accepted, one]) : one.refundsShipping;
    const shippingAmount = refundsShipping ? order.shippingFee : 0;
    return { ...one, refundsShipping, shippingAmount, amount: one.goodsAmount + shippingAmount };
  });
}

export async function listReturns(scope: Scope, order: { id: number; shippingFee: number }): Promise<Return[]> {
  const returns = await priceReturns(scope, order);
  return returns.map((one) => ({ ...one, amount: toPounds(one.amount), shippingAmount: toPounds(one.shippingAmount) }));
}
