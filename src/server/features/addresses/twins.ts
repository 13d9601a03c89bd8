// When two addresses are one, however each was typed.
import type { Address } from '../../../contract/api/addresses/addresses.ts';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
import { foldName } from '../../../contract/rules/input.ts';

type Written = Pick<Address, 'districtId' | 'city' | 'area' | 'street' | 'floor' | 'landmark'>;

/** A mark between two numbers counts: building 1/2 is not building 12. */
export const fold = (text: string) =>
  text
    .split(/(?<=\p{Nd})[^\p{L}\p{Nd}]+(?=\p{Nd})/u)
    .map(foldName)
    .join('/');

const isSameText = (one: string, other: string) => fold(one) === fold(other);

/** Looser than `isSameArea`: spelling is ignored, and a district's name is as good as the district. */
export function isAreaAlike(one: Pick<Written, 'districtId' | 'city' | 'area'>, other: typeof one): boolean {
  if (one.districtId && other.districtId) return one.districtId === other.districtId;
  return one.city === other.city && isSameText(one.area, other.area);
}

/** The same door: the same place, street and floor. */
export function isTwin(one: Written, other: Written): boolean {
  const door = (address: Written) => addressLine({ ...address, landmark: null });
  return isAreaAlike(one, other) && isSameText(door(one), door(other));
}

/** The saved address that `typed` repeats whole in its street, as a request's one line does. */
export function findRepeated<Saved extends Written>(saved: Saved[], typed: Written): Saved | undefined {
  return saved.find((address) => isAreaAlike(address, typed) && isSameText(addressLine(address), addressLine(typed)));
}

/** The saved address that `typed` brings up to date. A floor that only one of the two gives is no difference. */
export function findTwin<Saved extends Written>(saved: Saved[], typed: Written): Saved | undefined {
  const inBuilding = saved.filter((address) => isAreaAlike(address, typed) && isSameText(address.street, typed.street));
  return saved.find((address) => isTwin(address, typed)) ?? inBuilding.find(({ floor }) => !floor || !typed.floor);
}
