import type { ChallengeAnswer } from '../../../../contract/api/accounts/challenges.ts';
import type { ClaimKind } from '../../../../contract/api/people/numbers.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Context, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Account } from '../../accounts/lock-account.ts';
import { lockNumber } from '../../accounts/login-names.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { checkCode } from '../../auth/challenges/check-code.ts';
import { notify } from '../../notifications/notify.ts';
import { LOGGING_IN } from '../start-login.ts';

/** A claim that is already waiting stays as it is, so that the operator answers the one that was read. */
export async function makeClaim(tx: Tx, holder: Account, kind: ClaimKind, name: string): Promise<void> {
  const made = await tx.db
    .insertInto('numberClaims')
    .values({ userId: holder.id, kind, name, lang: tx.lang, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (made) await notify(tx, await listStaffIds(tx, 'people'), 'numberClaimed', paths.admin.people(holder.id));
}

export async function claimAccount(context: Context, claim: ChallengeAnswer & { displayName: string }): Promise<void> {
  const { recipient: phone } = await checkCode(context, LOGGING_IN, claim);
  await context.transaction(async (tx) => {
    const holder = await lockNumber(tx, phone);
    if (!holder || holder.trustedPhone) throw new Refusal('claim.notNeeded');
    await makeClaim(tx, holder, 'account', claim.displayName);
  });
}
