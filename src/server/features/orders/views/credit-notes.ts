import type { Order } from '../../../../contract/api/orders/orders.ts';
import { hasInvoice } from '../../../../contract/rules/lifecycles/order.ts';
import { toPounds, vatIncludedIn } from '../../../../contract/rules/money.ts';
import type { OrderRow } from '../moves.ts';
import type { RefundRow } from '../payments/money.ts';

/** Each note's VAT is what it takes off the VAT of the rest, so that a full refund in parts returns exactly the invoice's. */
export function creditOf(
  order: OrderRow,
  refunds: (RefundRow & { isApplied: boolean })[],
): Pick<Order, 'creditNotes' | 'netTotal' | 'netVatAmount'> {
  const vatIn = (amount: number) => vatIncludedIn(amount, order.vatBasisPoints);
  let net = hasInvoice(order) ? order.total : 0;
  // A stray payment, such as a second one, was never part of the sale.
  const creditNotes = refunds
    .filter(({ isApplied }) => isApplied)
    .map(({ id, cause, amount, createdAt }) => {
      const vatAmount = vatIn(net) - vatIn(net - amount);
      net -= amount;
      return {
        id,
        cause,
        amount: toPounds(amount),
        vatAmount: toPounds(vatAmount),
        createdAt: createdAt.toISOString(),
      };
    });
  return { creditNotes, netTotal: toPounds(net), netVatAmount: toPounds(vatIn(net)) };
}
