import type { NewCaller } from '../../../contract/api/callers/callers.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { createAccount } from '../accounts/create-account.ts';
import { lockNumber } from '../accounts/login-names.ts';
import { audit } from '../audit/audit.ts';
import { freeNumber } from '../numbers/free-number.ts';
import { checkCalledBack, stateOf } from './caller-rows.ts';

/** Gives the account's id. It has no way in but a code to its number, and has agreed to nothing until its first login. */
export async function openCallerAccount(tx: Tx, clerk: Actor, form: NewCaller): Promise<string> {
  const { phone, name, lang = 'ar' } = form;
  const holder = await lockNumber(tx, phone);
  if (holder) {
    const hasPassedOn = form.isNewNumber && stateOf(holder) === 'idle';
    if (!hasPassedOn) throw new Refusal('caller.exists', { data: { userId: holder.id } });
    checkCalledBack(phone, form.calledBackOn);
    await freeNumber(tx, holder);
    await audit(tx, clerk.id, 'caller.freeNumber', holder.id, { phone });
  }

  const number = { phone, loginPhone: phone, lastUsedAt: tx.now };
  const account = await createAccount(tx, { role: 'Customer', name, lang, ...number, awaitsFirstLogin: true });
  if (!account) throw new Error('An account with no email was not made');
  await audit(tx, clerk.id, 'caller.open', account.id, { phone });
  return account.id;
}
