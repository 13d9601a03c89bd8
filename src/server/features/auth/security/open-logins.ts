import type { OpenLogin } from '../../../../contract/api/accounts/logins.ts';
import type { Scope, Tx } from '../../../platform/context.ts';
import { sha256 } from '../../../platform/keys.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { endLoginByProof, lastUseOf, selectLiveLogins } from '../../accounts/logins.ts';

function readLogins({ db, now }: Scope, userId: string) {
  return selectLiveLogins(db, now)
    .select(['startedAt', 'browser', 'system'])
    .where('userId', '=', userId)
    .orderBy('expiresAt', 'desc')
    .execute();
}

/** The token's hash is not shown, since anyone who has it can end the login. */
const idOf = ({ keys }: Scope, tokenHash: string) => keys.sign('loginId', tokenHash);

/** The login of `callersToken` comes first. */
export async function listLogins(scope: Scope, userId: string, callersToken = ''): Promise<OpenLogin[]> {
  const callersHash = sha256(callersToken);
  return (await readLogins(scope, userId))
    .map(({ tokenHash, browser, system, startedAt, expiresAt }) => ({
      id: idOf(scope, tokenHash),
      browser,
      system,
      startedAt: startedAt?.toISOString() ?? null,
      lastUsedAt: lastUseOf(expiresAt).toISOString(),
      isCurrent: tokenHash === callersHash,
    }))
    .toSorted((one, other) => Number(other.isCurrent) - Number(one.isCurrent));
}

export async function endLogin(tx: Tx, userId: string, loginId: string): Promise<void> {
  const login = (await readLogins(tx, userId)).find(({ tokenHash }) => idOf(tx, tokenHash) === loginId);
  if (!login) throw new Refusal('login.ended');
  await endLoginByProof(tx, login.tokenHash);
}
