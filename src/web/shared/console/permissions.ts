import { may, type Permission } from '../../../contract/rules/staff.ts';
import { useLogin } from '../../platform/login.ts';
import { useApi } from '../../platform/queries.ts';

/** Tells whether the user has a permission, and says no until that is known. It only hides: the server enforces. */
export function useMay(): (permission: Permission) => boolean {
  const role = useApi('GET /api/Account/profile', {}, { enabled: useLogin()?.role === 'Admin' }).data?.staffRole;
  return (permission) => may(role, permission);
}

/** For a part that staff share with customers and workers, who need no permission. */
export function useIsBarredFrom(permission: Permission): boolean {
  const isStaff = useLogin()?.role === 'Admin';
  return !useMay()(permission) && isStaff;
}
