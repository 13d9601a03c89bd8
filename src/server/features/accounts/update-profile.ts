import type { ProfileChange } from '../../../contract/api/accounts/accounts.ts';
import type { Tx } from '../../platform/context.ts';
import { holdAccount } from './lock-account.ts';

export async function updateProfile(
  tx: Tx,
  userId: string,
  change: Omit<ProfileChange, 'profileImage'>,
): Promise<void> {
  await holdAccount(tx, userId);
  if (Object.values(change).every((value) => value === undefined)) return;
  await tx.db.updateTable('users').set(change).where('id', '=', userId).execute();
}
