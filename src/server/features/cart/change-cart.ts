import type { Wanted } from '../../../contract/cart.ts';
import { limits } from '../../../contract/limits.ts';
import type { Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { checkBuyable, findProducts, lockCart, refusalOf, removeLines, writeLine } from './lines.ts';

export async function addToCart(tx: Tx, userId: string, { productId, quantity }: Wanted): Promise<void> {
  const lines = await lockCart(tx, userId);
  const line = lines.find(({ id }) => id === productId);
  const product = line ?? (await findProducts(tx, [productId])).get(productId);
  if (!product || (!line && !product.isListed)) throw new Refusal('cart.noSuchProduct');
  if (!line && lines.length >= limits.cartLines) throw refusalOf('cart.full', product, tx.lang);

  const sum = (line?.quantity ?? 0) + quantity;
  checkBuyable(tx, product, sum);
  await writeLine(tx, userId, productId, sum);
}

export async function setQuantity(tx: Tx, userId: string, { productId, quantity }: Wanted): Promise<void> {
  const line = (await lockCart(tx, userId)).find(({ id }) => id === productId);
  if (!line) throw notFound();
  checkBuyable(tx, line, quantity);
  await writeLine(tx, userId, productId, quantity);
}

/** Without a product, empties the cart. */
export async function removeFromCart(tx: Tx, userId: string, productId?: number): Promise<void> {
  await lockCart(tx, userId);
  await removeLines(tx, userId, productId);
}
