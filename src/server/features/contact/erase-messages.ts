import type { Tx } from '../../platform/context.ts';

/**
 * Matches by email only. Phone numbers are never verified, so a match by phone could delete someone else's messages.
 */
export async function eraseContactMessages({ db }: Tx, email: string): Promise<void> {
  await db.deleteFrom('contactMessages').where('email', '=', email).execute();
}
