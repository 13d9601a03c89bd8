// Each action returns the cart's lines after the change.
import type { Wanted } from '../../../contract/api/cart/cart.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { obstacleToChanging, rangeOf } from '../../../contract/rules/shop/product-rules.ts';
import { addQuantities, type QuantityRange } from '../../../contract/rules/shop/quantity.ts';
import type { Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { checkStep } from '../catalog/check-step.ts';
import { type Line, lockCart, refusalOf, removeLines, writeLine } from './lines.ts';

type Change = Wanted & { seen?: Record<string, unknown> };

export async function addToCart(tx: Tx, userId: string, { productId, quantity, seen }: Change): Promise<Line[]> {
  const lines = await lockCart(tx, userId, productId);
  const line = lines.find(({ id }) => id === productId);
  const isNew = line?.quantity === 0;
  if (!line || (isNew && !line.isListed)) throw new Refusal('cart.noSuchProduct');
  if (isNew && lines.length > limits.cartLines) throw refusalOf('cart.full', line, tx.lang);
  checkEdit({ quantity: line.quantity }, { seen });
  checkStep(tx.lang, { field: 'quantity', quantity, productId }, roomIn(line));
  return changeLine(tx, userId, lines, line, addQuantities(line.quantity, quantity));
}

export async function setQuantity(tx: Tx, userId: string, { productId, quantity, seen }: Change): Promise<Line[]> {
  const lines = await lockCart(tx, userId);
  const line = lines.find(({ id }) => id === productId);
  if (!line) throw notFound();
  checkEdit({ quantity: line.quantity }, { quantity, seen });
  checkStep(tx.lang, { field: 'quantity', quantity, productId }, rangeOf(line));
  return changeLine(tx, userId, lines, line, quantity);
}

/** Without a product, empties the cart. */
export async function removeFromCart(
  tx: Tx,
  userId: string,
  productId?: number,
  seenQuantity?: number,
): Promise<Line[]> {
  const lines = await lockCart(tx, userId);
  const line = lines.find(({ id }) => id === productId);
  if (line && seenQuantity) checkEdit({ quantity: line.quantity }, { seen: { quantity: seenQuantity } });
  await removeLines(tx, userId, productId);
  return productId === undefined ? [] : lines.filter(({ id }) => id !== productId);
}

/** What can still be added to a line. */
function roomIn(line: Line): QuantityRange {
  const { step, least, most } = rangeOf(line);
  return { step, least: line.quantity > 0 ? step : least, most: addQuantities(most, -line.quantity) };
}

async function changeLine(tx: Tx, userId: string, lines: Line[], line: Line, quantity: number): Promise<Line[]> {
  const obstacle = obstacleToChanging(line, quantity, line.quantity);
  if (obstacle) throw refusalOf(obstacle, line, tx.lang);
  const written = await writeLine(tx, userId, line, quantity);
  return lines.flatMap((other) => (other !== line ? other : written ? { ...line, ...written } : []));
}
