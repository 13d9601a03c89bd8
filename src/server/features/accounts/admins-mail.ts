// The last mail that an admin's action sent to an account: an invitation, or word of a suspension or its end.
import type { AccountMail } from '../../../contract/api/notifications/notifications.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { findLastSentByAdmins, toDelivery } from '../../platform/messages/queries.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { isSentByAdmins, kindsSentByAdmins, tellAccount } from './tell-account.ts';
import { lockAccount } from './lock-account.ts';
import { keepStaffForOwners } from './owners-only.ts';

export async function readAdminsMail(scope: Scope, userId: string): Promise<AccountMail | null> {
  const last = (await findLastSentByAdmins(scope, kindsSentByAdmins, [userId])).get(userId);
  return last && isSentByAdmins(last.purpose) ? { purpose: last.purpose, ...toDelivery(last) } : null;
}

export async function sendAdminsMailAgain(tx: Tx, admin: Actor, userId: string, siteUrl?: string): Promise<void> {
  await keepStaffForOwners(tx, admin, userId);
  const account = await lockAccount(tx, userId);
  const last = await readAdminsMail(tx, userId);
  if (last?.state !== 'failed') throw new Refusal('mail.notFailed');

  await tellAccount(tx, account, last.purpose, { by: admin, reason: account.suspensionReason ?? undefined, siteUrl });
  await audit(tx, admin.id, 'account.mailAgain', userId);
}
