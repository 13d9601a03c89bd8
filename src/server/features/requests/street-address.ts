import type { City } from '../../../contract/rules/governorates.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { readProfile } from '../accounts/queries.ts';

/** The street address given, or else the one in the customer's profile, if that is in the same governorate. */
export async function addressOrOwn(scope: Scope, customer: Actor, city: City, given?: string | null): Promise<string> {
  if (given) return given;
  const profile = await readProfile(scope, customer.id);
  if (!profile.address || profile.city !== city) throw badField('address', 'required');
  return profile.address;
}
