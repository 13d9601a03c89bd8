import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Context } from '../../platform/context.ts';
import { type Allowance, refund, throttle } from '../../platform/counters.ts';
import { badField } from '../../platform/refusal.ts';
import { isPassword } from './passwords.ts';

const wrongPasswords: Allowance = { name: 'confirm-password', times: 10, per: 15 * MINUTE };

/**
 * Checks the password again before a step that someone with a borrowed phone must not take. Returns the stored hash.
 */
export async function confirmPassword(context: Context, userId: string, field: string, typed: string): Promise<string> {
  await throttle(context, wrongPasswords, userId);
  const { passwordHash } = await context.db
    .selectFrom('users')
    .select('passwordHash')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  // A deleted account has an empty hash.
  if (!(await isPassword(typed, passwordHash || null))) throw badField(field, 'wrongPassword');
  await refund(context, wrongPasswords, userId);
  return passwordHash;
}
