import type { BothFactors } from '../../../../contract/api/accounts/totp.ts';
import type { Tx } from '../../../platform/context.ts';
import { badField } from '../../../platform/refusal.ts';
import { readSiteName } from '../../settings/queries.ts';
import { type Account, lockAccount } from '../lock-account.ts';
import { confirmOwnPassword, type LoginContext } from '../sensitive-steps.ts';
import { makeSecret } from './app-codes.ts';
import { isTotpOn } from './queries.ts';
import { withBothFactors } from './with-code.ts';

/** Makes a new secret, which does nothing until a code confirms it. */
export async function startTotp(call: LoginContext, factors: BothFactors): Promise<{ uri: string }> {
  const { id } = call.user;
  if (await isTotpOn(call, id)) return withBothFactors(call, factors, storeNewSecret);

  await confirmOwnPassword(call, 'password', factors.password);
  return call.transaction(async (tx) => {
    const account = await lockAccount(tx, id);
    // Another login may have turned it on while the password was being checked.
    if (await isTotpOn(tx, id)) throw badField('otp', 'required');
    return storeNewSecret(tx, account);
  });
}

async function storeNewSecret(tx: Tx, { id, email }: Account): Promise<{ uri: string }> {
  const { sealed: sealedNewSecret, uri } = makeSecret(tx, await readSiteName(tx, 'en'), email ?? id);
  await tx.db
    .insertInto('totpSecrets')
    .values({ userId: id, sealedNewSecret, usedSteps: [], recoveryHashes: [] })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ sealedNewSecret }))
    .execute();
  return { uri };
}
