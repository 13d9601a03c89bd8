import type { StaffRole } from '../../../contract/rules/staff.ts';
import type { Scope } from '../../platform/context.ts';
import { createAccount } from './create-account.ts';

interface NewAdmin {
  email: string;
  name: string;
  passwordHash: string;
  staffRole?: StaffRole;
}

/** Returns undefined if the email already has an account, which is left unchanged. */
export function createAdmin(scope: Scope, { staffRole = 'owner', ...admin }: NewAdmin) {
  return createAccount(scope, { ...admin, role: 'Admin', staffRole, lang: scope.lang });
}
