import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { mailAccount } from '../accounts/account-mail.ts';
import { eraseAccount } from '../accounts/erase-account.ts';
import { lockAccount, takeTurnToClose } from '../accounts/lock-account.ts';
import { removeLines } from '../cart/lines.ts';
import { eraseMessages } from '../chat/erase-messages.ts';
import { eraseContactMessages } from '../contact/erase-messages.ts';
import { eraseFavourites } from '../favourites/erase-favourites.ts';
import { eraseFlags } from '../flags/erase-flags.ts';
import { eraseNotifications } from '../notifications/erase-notifications.ts';
import { eraseBuyer } from '../orders/erase-buyer.ts';
import { deletePromotions } from '../promotions/end-promotions.ts';
import { eraseParty } from '../requests/erase-party.ts';
import { releaseAccount } from '../requests/release-account.ts';
import { eraseComments } from '../reviews/remove-reviews.ts';
import { audit, eraseAuditDetails } from '../settings/audit.ts';
import { eraseVoiceNotes } from '../voice/erase-voice-notes.ts';
import { eraseWorker } from '../workers/erase-worker.ts';
import { readObstacles } from './obstacles.ts';

/** By its owner or, once it is suspended, by an admin. */
export async function deleteAccount(tx: Tx, by: Actor, userId: string): Promise<void> {
  await takeTurnToClose(tx);
  // A worker's lock comes before his account's.
  const worker = await tx.db
    .selectFrom('workers')
    .select('userId')
    .where('userId', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirst();
  const account = await lockAccount(tx, userId);
  const isBanned = account.suspendedAt !== null;
  if (by.id !== userId && !isBanned) throw new Refusal('account.notSuspended');
  const obstacles = await readObstacles(tx, userId);
  if (obstacles.length > 0) throw new Refusal('account.stillOpen', { data: { obstacles } });

  if (worker) {
    await deletePromotions(tx, userId);
    await eraseWorker(tx, userId, { isBanned });
    // An offer that nobody has accepted is no open job.
    await tx.enqueue(releaseAccount, { userId });
  }
  await eraseNotifications(tx, userId, await eraseParty(tx, userId));
  await eraseMessages(tx, userId);
  await eraseVoiceNotes(tx, userId);
  await removeLines(tx, userId);
  await eraseBuyer(tx, userId);
  await eraseComments(tx, userId);
  await eraseFavourites(tx, userId);
  await eraseFlags(tx, userId);
  await eraseContactMessages(tx, account.email);
  await eraseAuditDetails(tx, userId);
  await eraseAccount(tx, account);

  await mailAccount(tx, account, 'deleted');
  await audit(tx, by.id, 'account.delete', userId);
}
