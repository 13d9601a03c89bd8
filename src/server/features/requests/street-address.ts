import type { Actor, Scope } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { readProfile } from '../accounts/queries.ts';

/** The street address given, or else the one in her profile. */
export async function addressOrOwn(scope: Scope, customer: Actor, given: string | null | undefined): Promise<string> {
  const address = given ?? (await readProfile(scope, customer.id)).address;
  if (!address) throw badField('address', 'required');
  return address;
}
