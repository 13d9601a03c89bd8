import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { trustPhone } from '../accounts/idle-numbers.ts';
import { lockAccount } from '../accounts/lock-account.ts';
import { audit } from '../audit/audit.ts';
import { dropClaims } from '../numbers/claims/claim-rows.ts';
import { checkCalledBack, stateOf } from './caller-rows.ts';

/** The same confirmation as granting a claim on the account: from now on, a code to its number logs in. */
export async function confirmIdleCaller(tx: Tx, clerk: Actor, userId: string, calledBackOn?: string): Promise<void> {
  const account = await lockAccount(tx, userId);
  if (stateOf(account) !== 'idle') throw new Refusal('caller.notIdle');
  checkCalledBack(account.loginPhone, calledBackOn);
  await trustPhone(tx, userId);
  await dropClaims(tx, userId);
  await audit(tx, clerk.id, 'caller.confirm', userId, { calledBackOn });
}
