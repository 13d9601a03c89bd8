import * as api from '../../../contract/api/cart/cart.ts';
import type { Actor, Context, Scope, Tx } from '../../platform/context.ts';
import { route } from '../../platform/http/route.ts';
import { toCartLines } from './cart-view.ts';
import { addToCart, removeFromCart, updateLine } from './change-cart.ts';
import { type Line, readLines } from './lines.ts';
import { mergeCart } from './merge-cart.ts';

async function readCart(scope: Scope, userId: string): Promise<api.CartLine[]> {
  return toCartLines(await readLines(scope, userId), scope.lang);
}

async function changeCart(
  { transaction, user, lang }: Context & { user: Actor },
  action: (tx: Tx, userId: string) => Promise<Line[]>,
): Promise<api.CartLine[]> {
  return toCartLines(await transaction((tx) => action(tx, user.id)), lang);
}

export const cartRoutes = [
  route(api.getCart, (call) => readCart(call, call.user.id)),
  route(api.addToCart, (call) => changeCart(call, (tx, userId) => addToCart(tx, userId, call.body))),
  route(api.updateCartLine, (call) =>
    changeCart(call, (tx, userId) => updateLine(tx, userId, { ...call.body, productId: call.params.id })),
  ),
  route(api.removeFromCart, (call) =>
    changeCart(call, (tx, userId) => removeFromCart(tx, userId, call.params.id, call.query.seenQuantity)),
  ),
  route(api.clearCart, (call) => changeCart(call, removeFromCart)),
  route(api.mergeCart, (call) => call.transaction((tx) => mergeCart(tx, call.user.id, call.body.items))),
];
