import { DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../platform/context.ts';
import { eraseOutgoingMessages } from '../../platform/messages/personal-data.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { type Account, selectAccounts } from '../accounts/lock-account.ts';
import { eraseAccount } from '../accounts/personal-data.ts';
import { eraseAddresses } from '../addresses/personal-data.ts';
import { eraseAuditDetails } from '../audit/personal-data.ts';
import { eraseCredentials } from '../auth/personal-data.ts';
import { eraseHours } from '../calendar/personal-data.ts';
import { eraseCart } from '../cart/personal-data.ts';
import { eraseMessages, selectChatVoiceNoteIds } from '../chat/personal-data.ts';
import { eraseReminders } from '../coming-back/personal-data.ts';
import { eraseCommissionReceipts } from '../commission/personal-data.ts';
import { eraseContactMessages } from '../contact/personal-data.ts';
import { eraseEnrolment } from '../enrolment/personal-data.ts';
import { eraseFavourites } from '../favourites/personal-data.ts';
import { eraseFlags } from '../flags/personal-data.ts';
import { eraseVoiceNotes } from '../media/personal-data.ts';
import { eraseStaffNotes } from '../notes/personal-data.ts';
import { eraseNotifications } from '../notifications/personal-data.ts';
import { dropClaims } from '../numbers/claims/claim-rows.ts';
import { eraseBuyer } from '../orders/personal-data.ts';
import { erasePortfolio } from '../portfolios/personal-data.ts';
import { erasePromotions } from '../promotions/personal-data.ts';
import { eraseParty } from '../requests/personal-data.ts';
import { releaseAccount } from '../requests/release-account.ts';
import { eraseFromRatings } from '../reviews/personal-data.ts';
import { lockIfWorker } from '../workers/lock-worker.ts';
import { eraseWorker, releaseIdNumber } from '../workers/personal-data.ts';
import { recordDeletion } from './deletion-records.ts';
import { isUnderReport } from './obstacles.ts';

/** Longer than any call can take. */
const LAST_CALL_ENDS_MS = HOUR;

/** Erases a locked account now, and queues the rest of its deletion. */
export async function eraseForGood(tx: Tx, account: Account): Promise<void> {
  const { id: userId } = account;
  await erasePerson(tx, account);
  await tx.enqueue(eraseAgain, { userId }, LAST_CALL_ENDS_MS);
  await tx.enqueue(recordDeletion, { userId, wasSuspended: account.suspendedAt !== null });
  // Waiting offers are no obstacle to deleting an account, and nor is whatever a restored backup has open.
  await tx.enqueue(releaseAccount, { userId });
}

/** An open report keeps its evidence, and a worker's hold on the ID number, so that an admin can still bar it. */
async function erasePerson(tx: Tx, account: Account): Promise<{ hasKeptEvidence: boolean }> {
  const { id: userId } = account;
  const { isReported } = await tx.db.selectNoFrom(isUnderReport(userId).as('isReported')).executeTakeFirstOrThrow();
  if (account.role === 'Worker') {
    await erasePromotions(tx, userId);
    await eraseHours(tx, userId);
    await eraseCommissionReceipts(tx, userId);
    await eraseEnrolment(tx, userId);
    await eraseWorker(tx, userId);
    if (!isReported || account.suspendedAt)
      await releaseIdNumber(tx, userId, { isBanned: account.suspendedAt !== null });
  }
  await erasePortfolio(tx, userId);
  await eraseNotifications(tx, account, await eraseParty(tx, userId));
  await eraseMessages(tx, userId);
  await eraseVoiceNotes(tx, userId, selectChatVoiceNoteIds(tx.db, userId));
  await eraseAddresses(tx, userId);
  await eraseReminders(tx, userId);
  await eraseCart(tx, userId);
  await eraseBuyer(tx, userId);
  await eraseFromRatings(tx, userId);
  await eraseFavourites(tx, userId);
  await eraseFlags(tx, userId);
  await eraseStaffNotes(tx, userId);
  await eraseOutgoingMessages(tx, account);
  await eraseContactMessages(tx, account);
  await eraseAuditDetails(tx, userId);
  await eraseCredentials(tx, account);
  await dropClaims(tx, userId);
  await eraseAccount(tx, account);
  return { hasKeptEvidence: isReported };
}

/**
 * Erases a second time, since a call that began before the deletion, such as a slow upload, may have written since. It
 * comes back daily for as long as a report is open.
 */
export const eraseAgain = defineTask<{ userId: string }>({
  name: 'erase-again',
  run: ({ transaction }, { userId }) =>
    transaction(async (tx) => {
      await lockIfWorker(tx, userId);
      const account = await selectAccounts(tx).where('id', '=', userId).executeTakeFirstOrThrow();
      const { hasKeptEvidence } = await erasePerson(tx, account);
      if (hasKeptEvidence) await tx.enqueue(eraseAgain, { userId }, DAY);
    }),
});
