// An area and a street belong to their governorate, and must not follow the request to another one unseen.
import type { RequestValues } from './request-values.ts';

type Place = Pick<RequestValues, 'city' | 'area' | 'address'>;

/** The place that the form starts from in a governorate: the `known` one if it lies there, and otherwise an empty one. */
export function placeIn(city: string, known: Place): Place {
  return city === known.city ? { city, area: known.area, address: known.address } : { city, area: '', address: '' };
}

/** The fields that follow a change of governorate. What the customer has typed is left alone. */
export function untypedParts(current: Place, known: Place) {
  return (['area', 'address'] as const).filter((part) => current[part] === '' || current[part] === known[part]);
}
