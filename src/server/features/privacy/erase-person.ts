import { HOUR } from '../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../platform/context.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { eraseAccount } from '../accounts/erase-account.ts';
import type { Account } from '../accounts/lock-account.ts';
import { eraseCredentials } from '../auth/erase-credentials.ts';
import { removeLines } from '../cart/lines.ts';
import { eraseMessages } from '../chat/erase-messages.ts';
import { eraseContactMessages } from '../contact/erase-messages.ts';
import { eraseFavourites } from '../favourites/erase-favourites.ts';
import { eraseFlags } from '../flags/erase-flags.ts';
import { eraseNotifications } from '../notifications/erase-notifications.ts';
import { eraseBuyer } from '../orders/erase-buyer.ts';
import { deletePromotions } from '../promotions/end-promotions.ts';
import { eraseParty } from '../requests/erase-party.ts';
import { eraseComments } from '../reviews/remove-reviews.ts';
import { eraseVoiceNotes } from '../media/voice-notes.ts';
import { eraseWorker } from '../workers/erase-worker.ts';
import { eraseAuditDetails } from '../audit/audit.ts';

export async function erasePerson(tx: Tx, account: Account): Promise<void> {
  const { id: userId } = account;
  if (account.role === 'Worker') {
    await deletePromotions(tx, userId);
    await eraseWorker(tx, userId, { isBanned: account.suspendedAt !== null });
  }
  await eraseNotifications(tx, account, await eraseParty(tx, userId));
  await eraseMessages(tx, userId);
  await eraseVoiceNotes(tx, userId);
  await removeLines(tx, userId);
  await eraseBuyer(tx, userId);
  await eraseComments(tx, userId);
  await eraseFavourites(tx, userId);
  await eraseFlags(tx, userId);
  await eraseContactMessages(tx, account.email);
  await eraseAuditDetails(tx, userId);
  await eraseCredentials(tx, account.email);
  await eraseAccount(tx, account);
}

/** Longer than any call can take. */
export const LAST_CALL_ENDS_MS = HOUR;

/** A call that was let in before the account was deleted, such as a slow upload, may have written since. */
export const eraseAgain = defineTask<{ userId: string }>({
  name: 'erase-again',
  run: ({ transaction }, { userId }) =>
    transaction(async (tx) =>
      erasePerson(tx, await tx.db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirstOrThrow()),
    ),
});
