// From the form's fields to those of the calls.
import { addressLine } from '../../../../contract/rules/places/address-line.ts';
import type { Change } from '../../../platform/editing/edit-form.ts';
import { addressIn } from '../../../shared/addresses/address-form.ts';
import { addressValuesOf, pinAndParts, placePartNames } from '../../../shared/addresses/address-values.ts';
import { addressNames, type RequestValues } from './request-values.ts';

function withoutAddress<Fields extends Partial<RequestValues>>(fields: Fields) {
  const { districtId: _district, city: _city, area: _area, floor: _floor, landmark: _landmark, ...rest } = fields;
  return rest;
}

function placeOf({ districtId, city, area }: RequestValues) {
  return districtId ? { districtId } : { districtId, city, area };
}

function streetOf(values: RequestValues) {
  const address = addressValuesOf(addressIn(values, addressNames));
  return { address: addressLine(address), ...pinAndParts(address) };
}

/** A size that was typed before the request stopped being a project is left out. */
async function withScope<Fields extends Partial<RequestValues>>(fields: Fields, { isProject }: RequestValues) {
  const { floorArea: _area, rooms: _rooms, ...rest } = fields;
  return { ...rest, ...(isProject && (await import('./project/scope-values.ts')).scopeBody(fields)) };
}

export async function bodyToPost(values: RequestValues) {
  return { ...(await withScope(withoutAddress(values), values)), ...placeOf(values), ...streetOf(values) };
}

/** The street goes whole with any change of the address, since the server drops a pin that is left out. */
export async function bodyToChange(change: Change<RequestValues>, values: RequestValues) {
  return {
    ...(await withScope(withoutAddress(change), values)),
    ...(placePartNames.some((part) => part in change) && placeOf(values)),
    ...(Object.keys(addressIn(change, addressNames)).length > 0 && streetOf(values)),
  };
}
