import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { tellAccount } from '../accounts/tell-account.ts';
import { lockAccount, takeTurnToClose } from '../accounts/lock-account.ts';
import { audit } from '../audit/audit.ts';
import { notifyOwners } from '../notifications/notify-owners.ts';
import { lockIfWorker } from '../workers/lock-worker.ts';
import { eraseForGood } from './erase-person.ts';
import { readObstacles } from './obstacles.ts';

/** Anyone but a clerk may delete their own account. An owner may delete another only once it is suspended. */
export async function deleteAccount(tx: Tx, by: Actor, userId: string): Promise<void> {
  await takeTurnToClose(tx);
  // For a worker, the lock on the `workers` row comes before the lock on the account.
  await lockIfWorker(tx, userId);
  const account = await lockAccount(tx, userId);
  if (by.id !== userId && !account.suspendedAt) throw new Refusal('account.notSuspended');
  const obstacles = await readObstacles(tx, userId, by.id === userId ? 'self' : 'admin');
  if (obstacles.length > 0) throw new Refusal('account.stillOpen', { data: { obstacles } });

  await eraseForGood(tx, account);
  await tellAccount(tx, account, 'deleted');
  if (account.staffRole) await notifyOwners(tx, 'staffDeleted', paths.admin.staff(), account.staffRole);
  await audit(tx, by.id, 'account.delete', userId);
}
