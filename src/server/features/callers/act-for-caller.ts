import type { AuditAction } from '../../../contract/rules/audit-actions.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { noteUse } from '../accounts/idle-numbers.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { audit } from '../audit/audit.ts';
import { type ActiveCaller, readActiveCaller } from './caller-rows.ts';

/** What was done, for the audit log. `id` is the request's or the order's. */
export interface Deed {
  action: AuditAction;
  id: number;
  calledBackOn?: string;
}

/** Runs a customer's own action in a clerk's hands. Gives the id of the request or the order. */
export async function actForCaller(
  tx: Tx,
  clerk: Actor,
  userId: string,
  act: (tx: Tx, caller: ActiveCaller) => Promise<Deed>,
): Promise<number> {
  const caller = await readActiveCaller(tx, userId);
  const { action, ...details } = await act({ ...tx, clerkId: clerk.id }, caller);

  // The account's lock comes after a request's, so only now is it certain that the message goes to the right number.
  await holdAccount(tx, userId);
  if ((await readActiveCaller(tx, userId)).phone !== caller.phone) throw new Refusal('caller.numberChanged');
  await noteUse(tx, userId);
  await audit(tx, clerk.id, action, userId, details);
  return details.id;
}
