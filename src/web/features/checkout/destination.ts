// Where the order goes, as the quote and the order each take it.
import { findCity } from '../../../contract/rules/governorates.ts';
import { cleanLine } from '../../../contract/rules/input.ts';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
import { floorIn } from '../../../contract/rules/places/floor.ts';
import { type AddressValues, pinAndParts } from '../../shared/addresses/address-values.ts';
import type { ChosenTerms } from '../../shared/shop/chosen-terms.ts';

type Answers = Pick<ChosenTerms, 'floor' | 'hasLift'>;

/** Only what can change the fee, so that the cart is not quoted again for nothing. */
export function termsOfDoor({ city, districtId, area }: AddressValues, stairs: Answers): ChosenTerms {
  const state = findCity(city);
  return {
    state,
    ...(state && (districtId ? { districtId } : { city: cleanLine(area) || undefined })),
    ...(stairs.hasLift === false && stairs.floor !== undefined && { floor: stairs.floor, hasLift: false }),
  };
}

/** A floor that was picked from the list joins an address that has none, so that it is saved with it. */
export function fieldsOfDoor(address: AddressValues, stairs: Answers) {
  const lacksFloor = !cleanLine(address.floor) && floorIn(addressLine(address)) === null;
  const to = lacksFloor ? { ...address, floor: String(stairs.floor ?? '') } : address;
  const { city: state, area: city, districtId } = to;
  return { state, city, districtId, shippingAddress: addressLine(to), ...pinAndParts(to), ...stairs };
}
