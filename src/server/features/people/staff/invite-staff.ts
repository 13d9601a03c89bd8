import type { Invitation } from '../../../../contract/api/people/staff.ts';
import type { Actor, Context } from '../../../platform/context.ts';
import { randomToken } from '../../../platform/keys.ts';
import { badField } from '../../../platform/refusal.ts';
import { createAdmin } from '../../accounts/create-admin.ts';
import { takeTurnToActOn } from '../../accounts/owners-only.ts';
import { hashPassword } from '../../accounts/passwords.ts';
import { tellAccount } from '../../accounts/tell-account.ts';
import { audit } from '../../audit/audit.ts';
import { notifyOwnersAbout } from '../../notifications/notify-owners.ts';

/** Adds a member of staff with a random password. They set a real one by a reset, which also verifies the email. */
export async function inviteStaff(context: Context, owner: Actor, invitation: Invitation): Promise<string> {
  const { name, email, staffRole = 'owner' } = invitation;
  const passwordHash = await hashPassword(randomToken());

  return context.transaction(async (tx) => {
    const made = await createAdmin(tx, { name, email, staffRole, passwordHash });
    if (!made) throw badField('email', 'taken');
    const { id } = made;
    await takeTurnToActOn(tx, owner, id);

    const account = { id, email, trustedPhone: null, lang: tx.lang };
    await tellAccount(tx, account, 'invited', { by: owner, siteUrl: context.publicUrl });
    await notifyOwnersAbout(tx, 'staffAdded', { id, name, staffRole });
    await audit(tx, owner.id, 'admin.add', id, { staffRole });
    return id;
  });
}
