import type { Quote } from '../../../contract/api/cart/cart.ts';
import type { OrderTask } from '../../shared/accounts/waiting-task.ts';

/** The products whose quantity in the cart is not the one that the guest confirmed. Zero means that it is absent. */
export function changedLines(task: OrderTask, quote: Quote) {
  const names = new Map([...task.lines, ...quote.lines].map(({ productId, productName }) => [productId, productName]));
  const quantityIn = ({ lines }: OrderTask | Quote, id: number) =>
    lines.find(({ productId }) => productId === id)?.quantity ?? 0;
  return [...names]
    .map(([id, name]) => ({ id, name, before: quantityIn(task, id), now: quantityIn(quote, id) }))
    .filter(({ before, now }) => before !== now);
}

/** The confirmed lines whose note has gained a shade or a cut from the account's cart. */
export function changedNotes(task: OrderTask, quote: Quote): Quote['lines'] {
  return quote.lines.filter(({ productId, note }) =>
    task.lines.some((line) => line.productId === productId && (line.note ?? null) !== note),
  );
}
