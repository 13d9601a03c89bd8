import type { Context, Tx } from '../../platform/context.ts';
import { randomToken } from '../../platform/keys.ts';
import { Refusal } from '../../platform/refusal.ts';
import { storeSecret, useUpSecret } from './codes.ts';
import { hashPassword } from './passwords.ts';

/** For someone who has just proved the email hers. */
export async function issueResetToken(tx: Tx, email: string): Promise<string> {
  const token = randomToken();
  await storeSecret(tx, email, 'resetToken', token);
  return token;
}

export async function clearPassword(tx: Tx, userId: string): Promise<void> {
  await tx.db.updateTable('users').set({ passwordHash: null }).where('id', '=', userId).execute();
}

export async function resetPassword(
  context: Context,
  email: string,
  password: string,
  resetToken: string | undefined,
): Promise<void> {
  const unproven = () => new Refusal('auth.resetUnproven');
  if (resetToken === undefined) throw unproven();
  const passwordHash = await hashPassword(password);

  await context.transaction(async (tx) => {
    if (!(await useUpSecret(tx, email, 'resetToken', resetToken))) throw unproven();
    const user = await tx.db
      .updateTable('users')
      .set({ passwordHash })
      .where('email', '=', email)
      .returning('id')
      .executeTakeFirstOrThrow(unproven);
    await tx.db.deleteFrom('logins').where('userId', '=', user.id).execute();
  });
}
