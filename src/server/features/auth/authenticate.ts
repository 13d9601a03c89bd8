import type { AccessLevel, Role } from '../../../contract/api/endpoint.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { sha256 } from '../../platform/keys.ts';
import { renewLogin, selectLiveLogins } from '../accounts/logins.ts';
import { needsTotp } from '../accounts/totp/queries.ts';
import { selectWorkerStatuses } from '../workers/queries.ts';

const findLogins = precompile((db, { tokenHash, now }: Blanks<{ tokenHash: string; now: Date }>) =>
  selectLiveLogins(db, now)
    .innerJoin('users', 'users.id', 'logins.userId')
    .leftJoin(selectWorkerStatuses(db).as('worker'), 'worker.workerId', 'users.id')
    .clearSelect()
    .select(['users.id', 'users.role', 'users.staffRole', 'worker.status', 'logins.expiresAt'])
    .select(needsTotp.as('needsTotp'))
    .where('tokenHash', '=', tokenHash),
);

/** Finds whose token this is, and what they may call. */
export async function authenticate(scope: Scope, token: string): Promise<Actor | undefined> {
  const tokenHash = sha256(token);
  const [login] = await findLogins(scope, { tokenHash, now: scope.now });
  if (!login) return undefined;

  await renewLogin(scope, { tokenHash, userId: login.id, expiresAt: login.expiresAt });
  const { id, role, staffRole, status } = login;
  const accessLevel = accessLevelOf(role, status === 'approved');
  return { id, role, accessLevel, staffRole: staffRole ?? undefined, needsTotp: login.needsTotp };
}

/** For a public route that serves a user differently from a guest. */
export async function findCallerId(call: Scope & { bearerToken: string | undefined }): Promise<string | undefined> {
  return call.bearerToken ? (await authenticate(call, call.bearerToken))?.id : undefined;
}

function accessLevelOf(role: Role, isApproved: boolean): AccessLevel {
  if (role === 'Worker') return isApproved ? 'approvedWorker' : 'unapprovedWorker';
  return role === 'Admin' ? 'admin' : 'customer';
}
