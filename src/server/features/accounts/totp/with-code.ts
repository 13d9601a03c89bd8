import type { BothFactors } from '../../../../contract/api/accounts/totp.ts';
import { DAY, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Context, Tx } from '../../../platform/context.ts';
import { type Allowance, countUse, type Limit, refuseIfSpent } from '../../../platform/counters.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { sha256 } from '../../../platform/keys.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { type Account, lockAccount } from '../lock-account.ts';
import { confirmOwnPassword, type LoginContext } from '../sensitive-steps.ts';
import { tellAccount } from '../tell-account.ts';
import { findStep } from './app-codes.ts';
import { hashRecoveryCode } from './recovery-codes.ts';

const wrongCodes: Allowance[] = [
  { name: 'totp', times: 10, per: 15 * MINUTE, refusal: 'code.tooManyWrong' },
  { name: 'totp-day', times: 20, per: DAY, refusal: 'code.tooManyWrong' },
];

/** More than are ever valid at once, since two servers' clocks may differ. */
const USED_STEPS_KEPT = 8;

/**
 * Each has its own allowance, so a stranger who has the password cannot shut out the owner's devices. Known devices
 * share theirs, since whoever can reset the password can make any number of them.
 */
type Guesser = 'unknownDevice' | 'knownDevice' | 'loggedIn';

export function limitsOnCodes(sealedSecret: string, guesser: Guesser): Limit[] {
  return wrongCodes.map((allowance) => [allowance, `${sha256(sealedSecret)} ${guesser}`]);
}

export function findSecrets({ db }: Tx, userId: string) {
  return db.selectFrom('totpSecrets').selectAll().where('userId', '=', userId).executeTakeFirst();
}

/**
 * Uses up a code from the app, or a recovery code, and runs `work` in the same transaction. A wrong code is counted, and
 * gives undefined.
 */
export function withCode<Result extends object>(
  context: Context,
  { userId, otp, guesser }: { userId: string; otp: string; guesser: Guesser },
  work: (tx: Tx, account: Account) => Promise<Result>,
): Promise<Result | undefined> {
  return context.transaction(async (tx) => {
    // The lock makes an account's tries take turns, so a code works once, and no try slips past the limit.
    const account = await lockAccount(tx, userId);
    const secrets = await findSecrets(tx, userId);
    if (!secrets?.sealedSecret) throw new Refusal('totp.off');
    const limits = limitsOnCodes(secrets.sealedSecret, guesser);
    await refuseIfSpent(tx, limits);

    const step = findStep(tx, secrets.sealedSecret, otp);
    if ((await spendStep(tx, secrets, step)) || (await spendRecoveryCode(tx, account, secrets, otp)))
      return work(tx, account);

    if ((await countUse(tx, limits)).includes(0)) await tellAccount(tx, account, 'wrongCodes');
    return undefined;
  });
}

/** For changing TOTP itself, which needs the password and a code. */
export async function withBothFactors<Result extends object>(
  call: LoginContext,
  { password, otp }: BothFactors,
  work: (tx: Tx, account: Account) => Promise<Result>,
): Promise<Result> {
  await confirmOwnPassword(call, 'password', password);
  if (otp === undefined) throw badField('otp', 'required');
  const result = await withCode(call, { userId: call.user.id, otp, guesser: 'loggedIn' }, work);
  if (!result) throw badField('otp', 'wrongOtp');
  return result;
}

type Secrets = Tables['totpSecrets'];

async function spendStep(tx: Tx, { userId, usedSteps }: Secrets, step: number | undefined): Promise<boolean> {
  if (step === undefined || usedSteps.includes(step)) return false;
  await tx.db
    .updateTable('totpSecrets')
    .set({ usedSteps: [...usedSteps, step].slice(-USED_STEPS_KEPT) })
    .where('userId', '=', userId)
    .execute();
  return true;
}

async function spendRecoveryCode(tx: Tx, account: Account, { recoveryHashes }: Secrets, code: string) {
  const hash = hashRecoveryCode(tx, account.id, code);
  if (!recoveryHashes.includes(hash)) return false;
  await tx.db
    .updateTable('totpSecrets')
    .set({ recoveryHashes: recoveryHashes.filter((other) => other !== hash) })
    .where('userId', '=', account.id)
    .execute();
  await tellAccount(tx, account, 'recoveryCodeUsed');
  return true;
}
