import type { StaffRole } from '../../../contract/rules/staff.ts';
import type { Tx } from '../../platform/context.ts';

export async function setStaffRole({ db }: Tx, userId: string, staffRole: StaffRole): Promise<void> {
  await db.updateTable('users').set({ staffRole }).where('id', '=', userId).execute();
}
