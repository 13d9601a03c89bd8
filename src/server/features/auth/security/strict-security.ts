// The setting's rules are where they apply: `needsTotp`, `selectLiveLogins` and `requireConfirmedIfStrict`.
import type { StaffSecurity } from '../../../../contract/api/settings/security.ts';
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Scope } from '../../../platform/context.ts';
import { defineTask } from '../../../platform/queue/task.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { endLogins, endOverdueStaffLogins } from '../../accounts/logins.ts';
import { type LoginContext, requireConfirmedIfStrict } from '../../accounts/sensitive-steps.ts';
import { isTotpOn, listStaffWithoutTotp } from '../../accounts/totp/queries.ts';
import { audit } from '../../audit/audit.ts';
import { notifyOwners } from '../../notifications/notify-owners.ts';
import { lockSettings, readSettings } from '../../settings/queries.ts';
import { storeStrictSecurity } from '../../settings/update-settings.ts';

export async function readStaffSecurity(scope: Scope): Promise<StaffSecurity> {
  return {
    isStrict: (await readSettings(scope)).isStrictSecurity,
    staffWithoutTotp: await listStaffWithoutTotp(scope),
  };
}

export function setStrictSecurity(call: LoginContext, isStrict: boolean): Promise<void> {
  const { id: ownerId } = call.user;
  return call.transaction(async (tx) => {
    const { isStrictSecurity: wasStrict } = await lockSettings(tx);
    await audit(tx, ownerId, isStrict ? 'settings.strictOn' : 'settings.strictOff', 'settings');
    if (isStrict === wasStrict) return;

    if (isStrict) {
      if (!(await isTotpOn(tx, ownerId))) throw new Refusal('totp.ownFirst');
      // This closes their hub connections and stops their pushes. Their next login leads to the set-up.
      for (const { id } of await listStaffWithoutTotp(tx)) await endLogins(tx, id);
    } else {
      await requireConfirmedIfStrict(tx, call);
      // Or a login that ran out since the last sweep would work again.
      await endOverdueStaffLogins(tx);
    }
    await storeStrictSecurity(tx, isStrict);
    await notifyOwners(tx, isStrict ? 'strictSecurityOn' : 'strictSecurityOff', paths.admin.settings('security'));
  });
}

/** Calls and pushes stop at the twelfth hour by themselves. This closes the hub connections too. */
export const sweepStaffLogins = defineTask({
  name: 'sweep-staff-logins',
  every: MINUTE,
  async run(context) {
    if ((await readSettings(context)).isStrictSecurity) await endOverdueStaffLogins(context);
  },
});
