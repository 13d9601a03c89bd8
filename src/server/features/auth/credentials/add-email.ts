import type { Challenge, ChallengeAnswer } from '../../../../contract/api/accounts/challenges.ts';
import type { Scope } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockAccount } from '../../accounts/lock-account.ts';
import { setEmail } from '../../accounts/login-names.ts';
import { findUser, readCredentials } from '../../accounts/queries.ts';
import { type LoginContext, requireConfirmed } from '../../accounts/sensitive-steps.ts';
import { tellAccount } from '../../accounts/tell-account.ts';
import { consumeChallenge } from '../challenges/challenges.ts';
import { checkCode } from '../challenges/check-code.ts';
import { sendCodeToEmail } from '../challenges/send-code.ts';
import { deleteRegistrations } from '../registration/registrations.ts';

async function checkCanAdd(scope: Scope, userId: string, email: string): Promise<void> {
  if ((await readCredentials(scope, userId)).email) throw new Refusal('account.hasEmail');
  if (await findUser(scope, email)) throw new Refusal('account.emailTaken', { field: 'email' });
}

export async function startAddingEmail(
  call: LoginContext & { address: string },
  { email, challenge }: { email: string; challenge?: string },
): Promise<Challenge> {
  const { id: userId } = call.user;
  await requireConfirmed(call);
  await checkCanAdd(call, userId, email);
  return sendCodeToEmail(call, { purpose: 'newEmail', userId, recipient: email, isOwn: false, challenge });
}

export async function addEmail(call: LoginContext, answer: ChallengeAnswer): Promise<void> {
  const { id: userId } = call.user;
  await requireConfirmed(call);
  const proven = await checkCode(call, { purpose: 'newEmail', userId }, answer);
  const { recipient: email } = proven;

  await call.transaction(async (tx) => {
    const account = await lockAccount(tx, userId);
    await consumeChallenge(tx, proven, userId);
    await checkCanAdd(tx, userId, email);
    await setEmail(tx, userId, email);
    await deleteRegistrations(tx, email);
    await tellAccount(tx, { ...account, email }, 'emailAdded');
  });
}
