import type { BothFactors } from '../../../../contract/api/accounts/totp.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import type { Account } from '../lock-account.ts';
import type { LoginContext } from '../sensitive-steps.ts';
import { tellAccount } from '../tell-account.ts';
import { readTotpState } from './queries.ts';
import { withBothFactors } from './with-code.ts';

export async function deleteSecrets({ db }: Tx, userId: string): Promise<void> {
  await db.deleteFrom('totpSecrets').where('userId', '=', userId).execute();
}

export async function removeTotp(tx: Tx, account: Account): Promise<void> {
  await deleteSecrets(tx, account.id);
  await tellAccount(tx, account, 'totpOff');
}

export async function turnOffTotp(call: LoginContext, factors: BothFactors): Promise<void> {
  if ((await readTotpState(call, call.user.id)).isRequired) throw new Refusal('totp.required');
  await withBothFactors(call, factors, async (tx, account) => {
    await removeTotp(tx, account);
    await audit(tx, account.id, 'totp.off', account.id);
    return account;
  });
}
