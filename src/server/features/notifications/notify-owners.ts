import { paths } from '../../../contract/rules/paths.ts';
import type { StaffRole } from '../../../contract/rules/staff.ts';
import type { Tx } from '../../platform/context.ts';
import { listStaffIds } from '../accounts/queries.ts';
import type { ownerNotices } from './notices.ts';
import { notify } from './notify.ts';

interface Member {
  id: string;
  name: string;
  staffRole: StaffRole | null;
}

type Kind = keyof typeof ownerNotices;

/** Tells every owner, the one who acted too: someone else may hold that owner's login. */
export async function notifyOwners(tx: Tx, kind: Kind, link: string, staffRole?: StaffRole): Promise<void> {
  await notify(tx, await listStaffIds(tx, 'staff'), kind, link, { staffRole });
}

/** The same for a change to an account, if it is a member of staff's. That member is told separately. */
export async function notifyOwnersAbout(tx: Tx, kind: Kind, { id, name, staffRole }: Member): Promise<void> {
  if (!staffRole) return;
  const ownerIds = (await listStaffIds(tx, 'staff')).filter((ownerId) => ownerId !== id);
  await notify(tx, ownerIds, kind, paths.admin.staff(id), { name, staffRole });
}
