import type { Tx } from '../../platform/context.ts';
import { readLegalVersions } from '../settings/pages.ts';
import { recordConsents } from './create-account.ts';

/** For a locked account that a clerk opened. Its owner meets the terms only now. */
export async function recordFirstLogin(tx: Tx, userId: string): Promise<void> {
  await tx.db.updateTable('users').set({ awaitsFirstLogin: false }).where('id', '=', userId).execute();
  const versionIds = (await readLegalVersions(tx)).map(({ id }) => id);
  await recordConsents(tx, userId, versionIds, tx.now);
}
