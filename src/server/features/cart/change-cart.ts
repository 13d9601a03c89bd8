// Each action returns the cart's lines after the change.
import type { WantedLine } from '../../../contract/api/cart/cart.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isNoteTooLong, joinNotes } from '../../../contract/rules/shop/line-notes.ts';
import { obstacleToChanging, rangeOf } from '../../../contract/rules/shop/product-rules.ts';
import { addQuantities, type QuantityRange } from '../../../contract/rules/shop/quantity.ts';
import type { Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { checkStep } from '../catalog/check-step.ts';
import { type Chosen, type Line, lockCart, refusalOf, removeLines, writeLine } from './lines.ts';

type Change = WantedLine & { seen?: Record<string, unknown> };
type Update = Omit<Change, 'quantity'> & { quantity?: number };

export async function addToCart(tx: Tx, userId: string, { productId, quantity, note, seen }: Change): Promise<Line[]> {
  const lines = await lockCart(tx, userId, productId);
  const line = lines.find(({ id }) => id === productId);
  const isNew = line?.quantity === 0;
  if (!line || (isNew && !line.isListed)) throw new Refusal('cart.noSuchProduct');
  if (isNew && lines.length > limits.cartLines) throw refusalOf('cart.full', line, tx.lang);
  checkEdit({ quantity: line.quantity }, { seen });
  checkStep(tx.lang, { field: 'quantity', quantity, productId }, roomIn(line));
  const chosen = { quantity: addQuantities(line.quantity, quantity), note: joinNotes(line.note, note) };
  if (isNoteTooLong(chosen.note)) throw badField('note', 'tooLong');
  checkChange(tx, line, chosen.quantity);
  return changeLine(tx, userId, lines, line, chosen);
}

export async function updateLine(tx: Tx, userId: string, { productId, quantity, note, seen }: Update): Promise<Line[]> {
  if (quantity === undefined && note === undefined) throw badField('quantity', 'required');
  const lines = await lockCart(tx, userId);
  const line = lines.find(({ id }) => id === productId);
  if (!line) throw notFound();
  checkEdit({ quantity: line.quantity, note: line.note }, { quantity, note, seen });
  if (quantity !== undefined) {
    checkStep(tx.lang, { field: 'quantity', quantity, productId }, rangeOf(line));
    checkChange(tx, line, quantity);
  }
  return changeLine(tx, userId, lines, line, {
    quantity: quantity ?? line.quantity,
    note: note === undefined ? line.note : note,
  });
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

function checkChange({ lang }: Tx, line: Line, quantity: number): void {
  const obstacle = obstacleToChanging(line, quantity, line.quantity);
  if (obstacle) throw refusalOf(obstacle, line, lang);
}

async function changeLine(tx: Tx, userId: string, lines: Line[], line: Line, chosen: Chosen): Promise<Line[]> {
  const written = await writeLine(tx, userId, line, chosen);
  return lines.flatMap((other) => (other !== line ? other : written ? { ...line, ...written } : []));
}
