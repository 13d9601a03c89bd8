import type { PasswordChange } from '../../../contract/api/accounts/accounts.ts';
import type { Context, Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { mailAccount } from './account-mail.ts';
import { confirmPassword } from './confirm-password.ts';
import { endLogins, endOtherLogins } from './logins.ts';
import { hashPassword } from './passwords.ts';

export async function changePassword(
  context: Context,
  userId: string,
  token: string,
  { currentPassword, password }: PasswordChange,
): Promise<void> {
  const oldHash = await confirmPassword(context, userId, 'currentPassword', currentPassword);
  const passwordHash = await hashPassword(password);

  await context.transaction(async (tx) => {
    const account = await tx.db
      .updateTable('users')
      .set({ passwordHash })
      .where('id', '=', userId)
      // If the password was reset meanwhile, the reset wins.
      .where('passwordHash', '=', oldHash)
      .returning(['email', 'lang'])
      .executeTakeFirstOrThrow(() => badField('currentPassword', 'wrongPassword'));
    await endOtherLogins(tx, userId, token);
    await mailAccount(tx, account, 'passwordChanged');
  });
}

/** Sets a password without asking for the old one, and ends every login. Returns false if the email has no account. */
export async function replacePassword(tx: Tx, email: string, passwordHash: string): Promise<boolean> {
  const user = await tx.db
    .updateTable('users')
    .set({ passwordHash })
    .where('email', '=', email)
    .returning('id')
    .executeTakeFirst();
  if (user) await endLogins(tx, user.id);
  return user !== undefined;
}
