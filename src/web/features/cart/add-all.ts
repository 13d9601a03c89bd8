// Puts several products in the cart at once. Each is raised to its quantity, never added to, so a second tap or a second
// try after a lost answer changes nothing.
import type { Purchase } from '../../../contract/rules/calculators/packs.ts';
import { fill, type Lang } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { cartTexts, mostOf } from '../../../contract/rules/shop/product-rules.ts';
import { api } from '../../platform/api.ts';
import { type CartProduct, changeGuestCart, showChangedCart } from './change-cart.ts';
import { readGuestCart } from './guest-cart.ts';

type Quantities = Map<number, number>;

/** Gives the cart's quantities afterwards. */
export async function raiseAccountCart(lines: Purchase<CartProduct>[]): Promise<Quantities> {
  const { items } = await api('POST /api/cart/add-multiple', {
    body: { items: lines.map(({ product, quantity }) => ({ productId: product.id, quantity })) },
  });
  await showChangedCart(items);
  // A line that was in the cart before its product sold out is still there.
  return new Map(items.map((line) => [line.productId, Math.min(line.quantity, mostOf(line))]));
}

export function raiseGuestCart(lines: Purchase<CartProduct>[]): Quantities {
  const inCart = () => new Map(readGuestCart().map(({ id, quantity }) => [id, quantity]));
  for (const { product, quantity } of lines) {
    const cart = inCart();
    const possible = Math.min(quantity, mostOf(product));
    const hasRoom = cart.has(product.id) || cart.size < limits.cartLines;
    if (hasRoom && possible > (cart.get(product.id) ?? 0)) changeGuestCart(product, { quantity: possible });
  }
  return inCart();
}

/** Names each line that the cart did not take in full, and says why. */
export function shortfalls(lines: Purchase<CartProduct>[], cart: Quantities, lang: Lang): string[] {
  return lines.flatMap(({ product: { id, name }, quantity }) => {
    const available = cart.get(id) ?? 0;
    if (available >= quantity) return [];
    const ifNone = !cart.has(id) && cart.size >= limits.cartLines ? 'cart.full' : 'cart.unavailable';
    return fill(cartTexts[available > 0 ? 'cart.notEnoughStock' : ifNone][lang], { name, available });
  });
}
