import type { PasswordChange } from '../../../contract/api/accounts/accounts.ts';
import type { Context } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { mailAccount } from './account-mail.ts';
import { confirmPassword } from './confirm-password.ts';
import { endOtherLogins } from './logins.ts';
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
      // A reset that came meanwhile wins.
      .where('passwordHash', '=', oldHash)
      .returning(['email', 'lang'])
      .executeTakeFirstOrThrow(() => badField('currentPassword', 'wrongPassword'));
    await endOtherLogins(tx, userId, token);
    await mailAccount(tx, account, 'passwordChanged');
  });
}
