import type { City } from '../../../contract/rules/governorates.ts';
import type { Scope } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { findDistrictIn, requireDistrict } from '../places/queries.ts';

/** Where a delivery goes, as far as its fee depends on that. */
export interface Zone {
  state: City;
  districtId: number | null;
}

/** As a form gives it. `city` is the town, in free text. */
interface Place {
  state: City;
  districtId?: number;
  city?: string;
}

/** Without a district, it is the one that the town clearly names, if any. A quote and its order both come here. */
export async function findZone(scope: Scope, { state, districtId, city }: Place): Promise<Zone> {
  if (!districtId) return { state, districtId: (city && (await findDistrictIn(scope, state, city))?.id) || null };
  if ((await requireDistrict(scope, districtId)).city !== state) throw badField('districtId', 'district');
  return { state, districtId };
}
