// A cart that a guest kept on the device.
import type { Wanted } from '../../../contract/api/cart/cart.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { unitPrice } from '../../../contract/rules/shop/unit-price.ts';
import type { Scope } from '../../platform/context.ts';
import { findProducts, type Line } from './lines.ts';

/** The largest quantity of each product, since a list from a device may contain a product twice. */
export function largestOfEach(items: (Wanted | null)[]): Map<number, number> {
  const quantities = new Map<number, number>();
  for (const { productId, quantity } of items.filter((item) => item !== null)) {
    quantities.set(productId, Math.max(quantity, quantities.get(productId) ?? 0));
  }
  return quantities;
}

/** Leaves out hidden and deleted products: a guest must not learn a hidden product's name or price. */
export async function readGuestLines(scope: Scope, items: (Wanted | null)[]): Promise<Line[]> {
  const wanted = [...largestOfEach(items)].slice(0, limits.cartLines);
  const products = await findProducts(
    scope,
    wanted.map(([id]) => id),
  );
  return wanted.flatMap(([id, quantity]) => {
    const product = products.get(id);
    if (!product?.isListed) return [];
    return {
      ...product,
      quantity: Math.min(quantity, limits.lineQuantity),
      note: null,
      priceWhenAdded: unitPrice(product, quantity),
    };
  });
}
