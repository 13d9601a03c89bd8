import type { ProfileChange } from '../../../contract/accounts.ts';
import type { Tx } from '../../platform/context.ts';

export async function updateProfile(
  tx: Tx,
  userId: string,
  change: Omit<ProfileChange, 'profileImage'>,
): Promise<void> {
  if (Object.values(change).every((value) => value === undefined)) return;
  await tx.db.updateTable('users').set(change).where('id', '=', userId).execute();
}
