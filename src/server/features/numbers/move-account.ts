import type { AccountMove } from '../../../contract/api/people/numbers.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { forgetDevices } from '../accounts/known-devices.ts';
import { lockAccount } from '../accounts/lock-account.ts';
import { lockNumber, removeEmailAndPassword } from '../accounts/login-names.ts';
import { endLogins } from '../accounts/logins.ts';
import { keepStaffForOwners } from '../accounts/owners-only.ts';
import { tellAccount } from '../accounts/tell-account.ts';
import { audit } from '../audit/audit.ts';
import { eraseCredentials } from '../auth/personal-data.ts';
import { replaceNumber } from './replace-number.ts';

/** For a lost SIM. The phone may be lost with it, so every login ends and every device is forgotten. */
export async function moveAccount(tx: Tx, admin: Actor, userId: string, move: AccountMove): Promise<void> {
  const { loginPhone, removesEmailAndPassword, reason, seen } = move;
  await keepStaffForOwners(tx, admin, userId);
  const holder = loginPhone ? await lockNumber(tx, loginPhone) : undefined;
  const account = await lockAccount(tx, userId);
  if (account.role === 'Admin') throw new Refusal('phone.notForStaff');
  if (holder && holder.id !== userId) throw new Refusal('phone.taken', { field: 'loginPhone' });
  checkEdit({ loginPhone: account.loginPhone }, { loginPhone, seen });
  if (removesEmailAndPassword && !loginPhone) throw badField('loginPhone', 'required');

  await audit(tx, admin.id, 'account.move', userId, {
    from: account.loginPhone,
    to: loginPhone,
    removesEmailAndPassword,
    reason,
  });
  await replaceNumber(tx, account, loginPhone);
  if (removesEmailAndPassword) {
    await eraseCredentials(tx, account);
    await removeEmailAndPassword(tx, userId);
  }
  await endLogins(tx, userId);
  await forgetDevices(tx, userId);
  if (account.loginPhone !== loginPhone) await tellAccount(tx, account, 'numberChanged');
}
