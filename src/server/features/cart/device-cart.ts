// A cart that a guest kept on the device.
import type { WantedLine } from '../../../contract/api/cart/cart.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { joinNotes } from '../../../contract/rules/shop/line-notes.ts';
import { roundDownToStep } from '../../../contract/rules/shop/quantity.ts';
import { unitPrice } from '../../../contract/rules/shop/prices/unit-price.ts';
import type { Scope } from '../../platform/context.ts';
import { type Chosen, findProducts, type Line } from './lines.ts';

/** Two lines of one product become one, with the larger quantity and both notes. */
export function mergeLines(first: Chosen | undefined, { quantity, note }: Omit<WantedLine, 'productId'>): Chosen {
  return { quantity: Math.max(quantity, first?.quantity ?? 0), note: joinNotes(first?.note, note) };
}

/** A list from a device may contain a product twice. */
export function oneLineEach(items: (WantedLine | null)[]): Map<number, Chosen> {
  const lines = new Map<number, Chosen>();
  for (const item of items) if (item) lines.set(item.productId, mergeLines(lines.get(item.productId), item));
  return lines;
}

/** Leaves out hidden and deleted products: a guest must not learn a hidden product's name or price. */
export async function readGuestLines(scope: Scope, items: (WantedLine | null)[]): Promise<Line[]> {
  const wanted = [...oneLineEach(items)].slice(0, limits.cartLines);
  const products = await findProducts(
    scope,
    wanted.map(([id]) => id),
  );
  return wanted.flatMap(([id, { quantity, note }]) => {
    const product = products.get(id);
    if (!product?.isListed) return [];
    const most = roundDownToStep(limits.lineQuantity, product.quantityStep);
    return { ...product, quantity: Math.min(quantity, most), note, priceWhenAdded: unitPrice(product, quantity) };
  });
}
