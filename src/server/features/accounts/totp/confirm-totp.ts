import { countUse, refuseIfSpent } from '../../../platform/counters.ts';
import { sha256 } from '../../../platform/keys.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockAccount } from '../lock-account.ts';
import { endOtherLogins, lockLogin } from '../logins.ts';
import type { LoginContext } from '../sensitive-steps.ts';
import { tellAccount } from '../tell-account.ts';
import { findStep } from './app-codes.ts';
import { replaceRecoveryCodes } from './recovery-codes.ts';
import { findSecrets, limitsOnCodes } from './with-code.ts';

/** Puts the new secret in force. The account's other logins end, since none of them has given a code from it. */
export async function confirmTotp(call: LoginContext, otp: string): Promise<{ recoveryCodes: string[] }> {
  const { bearerToken = '' } = call;
  const recoveryCodes = await call.transaction(async (tx) => {
    const account = await lockAccount(tx, call.user.id);
    await lockLogin(tx, sha256(bearerToken));
    const sealedSecret = (await findSecrets(tx, account.id))?.sealedNewSecret;
    if (!sealedSecret) throw new Refusal('totp.notStarted');

    const limits = limitsOnCodes(sealedSecret, 'loggedIn');
    await refuseIfSpent(tx, limits);
    const step = findStep(tx, sealedSecret, otp);
    if (step === undefined) {
      // Not thrown here, since that would roll the count back.
      await countUse(tx, limits);
      return undefined;
    }

    await tx.db
      .updateTable('totpSecrets')
      .set({ sealedSecret, sealedNewSecret: null, usedSteps: [step] })
      .where('userId', '=', account.id)
      .execute();
    await endOtherLogins(tx, account.id, bearerToken);
    await tellAccount(tx, account, 'totpOn');
    await audit(tx, account.id, 'totp.on', account.id);
    return replaceRecoveryCodes(tx, account.id);
  });
  if (!recoveryCodes) throw badField('otp', 'wrongFirstOtp');
  return { recoveryCodes };
}
