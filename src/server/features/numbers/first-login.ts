import type { Tx } from '../../platform/context.ts';
import { recordConsents } from '../accounts/create-account.ts';
import { readLegalVersions } from '../settings/pages.ts';

/** For an account that a clerk opened. Its owner meets the terms only now. The caller has locked the account. */
export async function recordFirstLogin(tx: Tx, userId: string): Promise<void> {
  await tx.db.updateTable('users').set({ awaitsFirstLogin: false }).where('id', '=', userId).execute();
  const versionIds = (await readLegalVersions(tx)).map(({ id }) => id);
  await recordConsents(tx, userId, versionIds, tx.now);
}
