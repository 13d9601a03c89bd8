import type { MergedCart } from '../../../contract/api/cart/cart.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { mergeCart } from '../cart/merge-cart.ts';
import { checkMove, selectOrder } from './moves.ts';
import { readQuantities } from './order-stock.ts';

/** Puts an order's products in the cart, where the buyer sees today's prices and stock before ordering. */
export async function orderAgain(tx: Tx, buyer: Actor, id: number): Promise<MergedCart> {
  checkMove(await selectOrder(tx, buyer, id).executeTakeFirstOrThrow(notFound), buyer, 'orderAgain');
  return mergeCart(tx, buyer.id, await readQuantities(tx, id));
}
