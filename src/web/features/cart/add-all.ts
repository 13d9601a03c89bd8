// Puts several products in the cart at once. Each is raised to its quantity, never added to, so a second tap or a second
// try after a lost answer changes nothing.
import type { Purchase } from '../../../contract/rules/calculators/packs.ts';
import { fill, type Lang } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isNoteTooLong, joinNotes } from '../../../contract/rules/shop/line-notes.ts';
import { cartTexts, mostOf } from '../../../contract/rules/shop/product-rules.ts';
import { api } from '../../platform/api.ts';
import { type CartProduct, changeGuestCart, isGuestCartFull, showChangedCart } from './change-cart.ts';
import { readGuestCart } from './guest-cart.ts';

/** Its note joins any that the cart's line has. */
type NotedLine = Purchase<CartProduct> & { note?: string };

type Quantities = Map<number, number>;

/** Gives the cart's quantities afterwards. */
export async function raiseAccountCart(lines: NotedLine[]): Promise<Quantities> {
  const { items } = await api('POST /api/cart/add-multiple', {
    body: { items: lines.map(({ product, quantity, note }) => ({ productId: product.id, quantity, note })) },
  });
  await showChangedCart(items);
  // A line that was in the cart before its product sold out is still there.
  return new Map(items.map((line) => [line.productId, Math.min(line.quantity, mostOf(line))]));
}

export function raiseGuestCart(lines: NotedLine[]): Quantities {
  for (const { product, quantity, note } of lines) {
    const old = readGuestCart().find(({ id }) => id === product.id);
    if (!old && isGuestCartFull()) continue;
    const joined = joinNotes(old?.note, note);
    changeGuestCart(product, {
      quantity: Math.max(Math.min(quantity, mostOf(product)), old?.quantity ?? 0),
      note: isNoteTooLong(joined) ? old?.note : joined,
    });
  }
  return new Map(readGuestCart().map(({ id, quantity }) => [id, quantity]));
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
