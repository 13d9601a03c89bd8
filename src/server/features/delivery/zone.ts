import type { City } from '../../../contract/rules/governorates.ts';
import type { Scope } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { findDistrict, findDistrictIn } from '../places/queries.ts';

/** Where a delivery goes, as far as its fee depends on that. */
export interface Zone {
  state: City;
  districtId: number | null;
}

/** As a form gives it. `city` is the town, in free text. A null district is known to be none. */
export interface Place {
  state?: City;
  districtId?: number | null;
  city?: string;
}

/** Without a district, it is the one that the town clearly names, if any. A quote and its order both come here. */
export async function findZone(scope: Scope, { state, districtId, city }: Place): Promise<Zone | undefined> {
  if (state) {
    const named = districtId === undefined && city ? await findDistrictIn(scope, state, city) : undefined;
    return { state, districtId: districtId ?? named?.id ?? null };
  }
  if (!districtId) return undefined;
  const district = await findDistrict(scope, districtId);
  if (!district) throw badField('districtId', 'district');
  return { state: district.city, districtId };
}
