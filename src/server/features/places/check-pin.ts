import { distanceKm } from '../../../contract/rules/places/distance.ts';
import { isInEgypt } from '../../../contract/rules/places/points.ts';
import type { Scope } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { findDistrict, findNearestDistrict } from './queries.ts';

/** From a district's centre. It holds the largest of the new cities, and still catches swapped coordinates. */
const FURTHEST_KM = 20;

/** Refuses half a pin, and one that cannot be in Egypt or in its district. Having no pin is fine. */
export async function checkPin(
  scope: Scope,
  { lat, long }: { lat?: number | null; long?: number | null },
  districtId?: number | null,
): Promise<void> {
  if (typeof lat !== 'number' && typeof long !== 'number') return;
  if (typeof lat !== 'number') throw badField('lat', 'halfPin');
  if (typeof long !== 'number') throw badField('long', 'halfPin');
  const pin = { lat, long };
  if (!isInEgypt(pin)) throw badField('lat', 'outsideEgypt');

  const district = districtId ? await findDistrict(scope, districtId) : undefined;
  if (!district || distanceKm(pin, district) <= FURTHEST_KM) return;
  // In the countryside, even the nearest town can be further than that.
  if ((await findNearestDistrict(scope, pin)).id !== district.id) throw badField('lat', 'pinTooFar');
}
