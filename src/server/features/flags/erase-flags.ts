import type { Tx } from '../../platform/context.ts';
import { ERASED } from '../../platform/db/erased.ts';

export async function eraseFlags({ db }: Tx, userId: string): Promise<void> {
  await db.updateTable('flags').set({ words: null, note: null }).where('authorId', '=', userId).execute();
  await db.updateTable('flags').set({ reason: ERASED }).where('reporterId', '=', userId).execute();
}
