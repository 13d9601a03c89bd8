import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockAccount } from '../../accounts/lock-account.ts';
import { endLogins } from '../../accounts/logins.ts';
import { takeTurnToActOn } from '../../accounts/owners-only.ts';
import { isTotpOn } from '../../accounts/totp/queries.ts';
import { removeTotp } from '../../accounts/totp/remove-totp.ts';
import { audit } from '../../audit/audit.ts';
import { notifyOwnersAbout } from '../../notifications/notify-owners.ts';

export async function resetTotpByOwner(tx: Tx, owner: Actor, userId: string): Promise<void> {
  // Or a borrowed login could drop its own second factor with no code.
  if (owner.id === userId) throw new Refusal('totp.ownReset');
  await takeTurnToActOn(tx, owner, userId);
  await resetTotp(tx, userId);
  await audit(tx, owner.id, 'totp.reset', userId);
}

export async function resetTotpByCommand(tx: Tx, userId: string): Promise<void> {
  await resetTotp(tx, userId);
  // Every entry has an actor, and a command has no account.
  await audit(tx, userId, 'totp.resetByCommand', userId);
}

/** For someone who has lost the app and the recovery codes. Their logins end, since the lost phone may hold one. */
async function resetTotp(tx: Tx, userId: string): Promise<void> {
  const account = await lockAccount(tx, userId);
  if (!(await isTotpOn(tx, userId))) throw new Refusal('totp.off');
  await removeTotp(tx, account);
  await endLogins(tx, userId);
  await notifyOwnersAbout(tx, 'staffTotpReset', account);
}
