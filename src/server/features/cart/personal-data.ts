import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';
import { removeLines } from './lines.ts';

export function exportCart({ db }: Scope, userId: string) {
  return readRecords(db, { cart: sql`select product_id, quantity, note from cart_lines where user_id = ${userId}` });
}

export function eraseCart(tx: Tx, userId: string): Promise<void> {
  return removeLines(tx, userId);
}
