import type { CartLine, Quote, Wanted } from '../../../contract/api/cart/cart.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { coverUrl } from '../catalog/photo-files.ts';
import { shippingFeeTo } from '../settings/shop-settings.ts';
import { findProducts, type Line } from './lines.ts';

/** In piastres. Carts and orders both add up through this. */
export function subtotalOf(lines: { price: number; quantity: number }[]): number {
  return lines.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
}

export function toCartLine(line: Line, lang: Lang): CartLine {
  return {
    productId: line.id,
    productName: nameIn(lang, line),
    productImage: coverUrl(line.photoKeys),
    price: toPounds(line.price),
    costPrice: toPounds(line.listPrice),
    priceWhenAdded: toPounds(line.priceWhenAdded),
    lineTotal: toPounds(subtotalOf([line])),
    quantity: line.quantity,
    unit: line.unit,
    minQuantity: line.minQuantity,
    availableQuantity: line.availableQuantity,
    isListed: line.isListed,
    isReturnable: line.isReturnable,
  };
}

export async function quote(scope: Scope, lines: Line[], state: City | undefined): Promise<Quote> {
  const subtotal = subtotalOf(lines);
  const listTotal = subtotalOf(lines.map(({ listPrice, quantity }) => ({ price: listPrice, quantity })));
  const shippingFee = state && lines.length > 0 ? await shippingFeeTo(scope, state) : null;
  return {
    lines: lines.map((line) => toCartLine(line, scope.lang)),
    itemCount: lines.reduce((sum, { quantity }) => sum + quantity, 0),
    listTotal: toPounds(listTotal),
    discountTotal: toPounds(listTotal - subtotal),
    subtotal: toPounds(subtotal),
    shippingFee: shippingFee && toPounds(shippingFee),
    total: toPounds(subtotal + (shippingFee ?? 0)),
  };
}

/** Quantities by product, from a device's list, which may have a product twice. */
export function largestOfEach(items: (Wanted | null)[]): Map<number, number> {
  const quantities = new Map<number, number>();
  for (const { productId, quantity } of items.filter((item) => item !== null)) {
    quantities.set(productId, Math.max(quantity, quantities.get(productId) ?? 0));
  }
  return quantities;
}

/** Leaves out what is no longer in the shop: a guest must not learn a hidden product's name or price. */
export async function readGuestLines(scope: Scope, items: (Wanted | null)[]): Promise<Line[]> {
  const wanted = [...largestOfEach(items)].slice(0, limits.cartLines);
  const products = await findProducts(
    scope,
    wanted.map(([id]) => id),
  );
  return wanted.flatMap(([id, quantity]) => {
    const product = products.get(id);
    if (!product?.isListed) return [];
    return { ...product, quantity: Math.min(quantity, limits.lineQuantity), priceWhenAdded: product.price };
  });
}
