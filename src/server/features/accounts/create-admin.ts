import type { Scope } from '../../platform/context.ts';
import { createAccount } from './create-account.ts';

/** Returns undefined if the email already has an account, which is left unchanged. */
export function createAdmin(scope: Scope, admin: { email: string; name: string; passwordHash: string }) {
  return createAccount(scope, { ...admin, role: 'Admin', lang: scope.lang });
}
