import type { District, DistrictFilter } from '../../../contract/api/places/districts.ts';
import { distanceKm, nearestTo, type Point } from '../../../contract/rules/places/distance.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { foldName } from '../../../contract/rules/input.ts';
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isInEgypt } from '../../../contract/rules/places/points.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { loadDistrictList } from './district-list.ts';
import type { FoundDistrict } from './search.ts';
import type { DistrictRow } from './tables.ts';

export function toDistrict(row: Omit<District, 'name'>, lang: Lang): District {
  const { id, city, nameAr, nameEn, lat, long } = row;
  return { id, city, name: nameIn(lang, row), nameAr, nameEn, lat, long };
}

/** For other features' joins. It includes the hidden districts, since what points at one keeps working. */
export function selectDistricts(db: Db) {
  return db.selectFrom('districts').select(['id', 'city', 'nameAr', 'nameEn', 'lat', 'long', 'isListed']);
}

/** Includes the hidden districts. */
export async function findDistrict(scope: Scope, id: number): Promise<DistrictRow | undefined> {
  return (await loadDistrictList(scope)).all.find((district) => district.id === id);
}

/** A hidden district is accepted only if it is `keptId`, the one that is already chosen. */
export async function requireDistrict(scope: Scope, id: number, keptId?: number | null): Promise<DistrictRow> {
  const district = await findDistrict(scope, id);
  if (!district || !(district.isListed || id === keptId)) throw badField('districtId', 'district');
  return district;
}

/** The listed district of this governorate that the text clearly names, if there is one. */
export async function findDistrictIn(scope: Scope, city: City, areaText: string): Promise<DistrictRow | undefined> {
  return (await loadDistrictList(scope)).readArea(city, areaText);
}

/** Whether the text is one of the district's two names, and says no more. */
export function isNameOf({ nameAr, nameEn }: DistrictRow, text: string): boolean {
  return [nameAr, nameEn].map(foldName).includes(foldName(text));
}

export async function listDistricts(
  scope: Scope,
  { q, city, ...circle }: DistrictFilter,
  { includeHidden = false } = {},
): Promise<FoundDistrict[]> {
  const { all, search } = await loadDistrictList(scope);
  const isNear = circleOf(all, circle);
  const isWanted = (district: DistrictRow) =>
    (district.isListed || includeHidden) && (!city || district.city === city) && isNear(district);
  return q ? search(q, isWanted).slice(0, limits.districtMatches) : all.filter(isWanted);
}

function circleOf(all: DistrictRow[], { nearId, withinKm }: DistrictFilter): (point: Point) => boolean {
  if (!nearId) return () => true;
  const centre = all.find(({ id }) => id === nearId);
  if (!centre) throw badField('nearId', 'district');
  if (!withinKm) throw badField('withinKm', 'required');
  return (point) => distanceKm(centre, point) <= withinKm;
}

export async function findNearestDistrict(scope: Scope, point: Point): Promise<DistrictRow> {
  if (!isInEgypt(point)) throw new Refusal('place.outsideEgypt');
  const nearest = nearestTo(point, await listDistricts(scope, {}));
  if (!nearest) throw notFound();
  return nearest;
}
