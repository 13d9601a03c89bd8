import type { BothFactors } from '../../../../contract/api/accounts/totp.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockAccount } from '../lock-account.ts';
import { endLogins } from '../logins.ts';
import type { LoginContext } from '../sensitive-steps.ts';
import { tellAccount } from '../tell-account.ts';
import { isTotpOn, readTotpState } from './queries.ts';
import { withBothFactors } from './with-code.ts';

export async function deleteSecrets({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('totpSecrets').where('userId', '=', userId).execute();
}

export async function turnOffTotp(call: LoginContext, factors: BothFactors): Promise<void> {
  if ((await readTotpState(call, call.user.id)).isRequired) throw new Refusal('totp.required');
  await withBothFactors(call, factors, async (tx, account) => {
    await deleteSecrets(tx, account.id);
    await tellAccount(tx, account, 'totpOff');
    await audit(tx, account.id, 'totp.off', account.id);
    return account;
  });
}

/** For someone who has lost the app and the recovery codes. Their logins end, since the lost phone may hold one. */
export async function resetTotp(tx: Tx, userId: string, by: Actor | 'command'): Promise<void> {
  if (by !== 'command' && by.id === userId) throw new Refusal('totp.ownReset');
  const account = await lockAccount(tx, userId);
  if (!(await isTotpOn(tx, userId))) throw new Refusal('totp.off');

  await deleteSecrets(tx, userId);
  await endLogins(tx, userId);
  await tellAccount(tx, account, 'totpOff');
  // Every entry has an actor, and a command has no account.
  await (by === 'command' ? audit(tx, userId, 'totp.resetByCommand', userId) : audit(tx, by.id, 'totp.reset', userId));
}
