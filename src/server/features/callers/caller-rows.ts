import { after, HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { type CallerState, HOURS_TO_CORRECT_NUMBER, MINUTES_OF_FIRST_CALL } from '../../../contract/rules/callers.ts';
import type { Scope } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { type Account, selectAccounts } from '../accounts/lock-account.ts';

/** An account that a clerk may act for. It is an `Actor` too. */
export type ActiveCaller = Awaited<ReturnType<typeof readActiveCaller>>;

export function readAccount(scope: Scope, userId: string): Promise<Account> {
  return selectAccounts(scope)
    .where('id', '=', userId)
    .where('role', '<>', 'Admin')
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow(notFound);
}

export function stateOf({ role, suspendedAt, loginPhone, trustedPhone }: Account): CallerState {
  if (role === 'Worker') return 'worker';
  if (suspendedAt) return 'suspended';
  return loginPhone && !trustedPhone ? 'idle' : 'customer';
}

export async function readActiveCaller(scope: Scope, userId: string) {
  const account = await readAccount(scope, userId);
  const state = stateOf(account);
  if (state !== 'customer') throw new Refusal(`caller.${state}`);
  const { id, email, lang, loginPhone: phone } = account;
  if (!phone) throw new Refusal('caller.noNumber');
  return { id, role: 'Customer', accessLevel: 'customer', email, lang, phone } as const;
}

/** Anyone can claim a number on an incoming call. Only whoever holds it answers when it is rung. */
export function checkCalledBack(phone: string | null, calledBackOn: string | undefined): void {
  if (calledBackOn !== phone) throw new Refusal('caller.callBackNeeded', { field: 'calledBackOn' });
}

/** Later, "my number was mistyped" would be a way to take over the account of a customer who only ever calls. */
export function canCorrectNumber({ now }: Scope, account: Account): boolean {
  const isNew = now < after(account.createdAt, HOURS_TO_CORRECT_NUMBER * HOUR);
  return isNew && account.awaitsFirstLogin && account.loginPhone !== null && stateOf(account) === 'customer';
}

/** Otherwise a booked worker could ring as the customer, "correct" the number, and then answer a call back about an extra. */
export function correctionNeedsCallBack({ now }: Scope, account: Account): boolean {
  return now >= after(account.createdAt, MINUTES_OF_FIRST_CALL * MINUTE);
}
