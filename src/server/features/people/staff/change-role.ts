import type { RoleChange } from '../../../../contract/api/people/staff.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { lockAccount } from '../../accounts/lock-account.ts';
import { takeTurnToActOn } from '../../accounts/owners-only.ts';
import { setStaffRole } from '../../accounts/set-staff-role.ts';
import { audit } from '../../audit/audit.ts';
import { notify } from '../../notifications/notify.ts';
import { notifyOwnersAbout } from '../../notifications/notify-owners.ts';
import { eraseOwnNotices } from '../../notifications/personal-data.ts';

/** Every call reads its caller's role afresh, so the member's logins need not end. */
export async function changeRole(tx: Tx, owner: Actor, userId: string, change: RoleChange): Promise<void> {
  await takeTurnToActOn(tx, owner, userId);
  const member = await lockAccount(tx, userId);
  if (!member.staffRole) throw notFound();
  const { staffRole } = checkEdit({ staffRole: member.staffRole }, change);
  if (staffRole === member.staffRole) return;
  if (userId === owner.id) throw new Refusal('staff.ownRole');

  await setStaffRole(tx, userId, staffRole);
  // The old role's notices hold names and amounts, and lead to pages, that the new role may not see.
  if (staffRole !== 'owner') await eraseOwnNotices(tx, userId);
  if (member.isActive) await notify(tx, [userId], 'ownRoleChanged', paths.admin.home, { staffRole });
  await notifyOwnersAbout(tx, 'staffRoleChanged', { ...member, staffRole });
  await audit(tx, owner.id, 'admin.changeRole', userId, { from: member.staffRole, to: staffRole });
}
