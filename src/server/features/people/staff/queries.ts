import { type NotNull, sql } from 'kysely';
import type { StaffMember } from '../../../../contract/api/people/staff.ts';
import { staffRoles } from '../../../../contract/rules/staff.ts';
import type { Scope } from '../../../platform/context.ts';
import { hasTotp } from '../../accounts/totp/queries.ts';

export async function listStaff({ db }: Scope): Promise<StaffMember[]> {
  const members = await db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'staffRole', 'createdAt', sql<boolean>`suspended_at is not null`.as('isRemoved')])
    .select(hasTotp.as('hasTotp'))
    .where('role', '=', 'Admin')
    .where('deletedAt', 'is', null)
    .orderBy('isRemoved')
    .orderBy(sql`array_position(${staffRoles}::text[], staff_role)`)
    .orderBy('name')
    .orderBy('createdAt')
    .$narrowType<{ email: NotNull; staffRole: NotNull }>()
    .execute();
  return members.map((member) => ({ ...member, createdAt: member.createdAt.toISOString() }));
}
