import type { Tx } from '../../platform/context.ts';

/** By email alone: a phone number is never verified, so it could name someone else's. */
export async function eraseContactMessages({ db }: Tx, email: string): Promise<void> {
  await db.deleteFrom('contactMessages').where('email', '=', email).execute();
}
