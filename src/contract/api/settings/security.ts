import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';

export const StaffSecurity = z.object({
  isStrict: z.boolean(),
  staffWithoutTotp: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type StaffSecurity = z.output<typeof StaffSecurity>;

export const getStaffSecurity = endpoint({
  route: 'GET /api/admin/staff-security',
  summary: 'Whether strict staff security is on, and who has no TOTP yet',
  access: 'admin',
  permission: 'settings',
  reply: StaffSecurity,
});

export const setStaffSecurity = endpoint({
  route: 'PUT /api/admin/staff-security',
  summary:
    'Turn strict staff security on, which needs your own TOTP, or off. While it is on, staff without TOTP get auth.totpRequired, and staff logins last 12 hours. Changes to staff or transfer details, refunds, and turning it off get auth.passwordNeeded until POST /api/Account/confirmation',
  access: 'admin',
  permission: 'settings',
  body: z.object({ isStrict: field.flag }),
  reply: StaffSecurity,
});
