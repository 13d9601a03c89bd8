// What a new request's form opens with: the site's defaults, then the draft, then what was picked on the way here.
import type { AddressBook } from '../../../../contract/api/addresses/addresses.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import { addressIn, fieldsOf } from '../../../shared/addresses/address-form.ts';
import {
  type AddressValues,
  knownAddresses,
  noAddress,
  startingAddress,
} from '../../../shared/addresses/address-values.ts';
import { addressNames, type RequestValues } from './request-values.ts';

/** What the customer picked on the way to the form. It wins over a draft. */
export interface Picked {
  serviceName?: string;
  /** The words that were searched for. They are added to a draft's description. */
  description?: string;
  /** A district, or only a governorate. */
  place?: Pick<AddressValues, 'districtId' | 'city' | 'area'>;
}

interface Given {
  initial: RequestValues;
  picked?: Picked;
  book: AddressBook;
  services: Service[];
}

/** `initial` and `chosen`, as a form takes them. */
export function startingValues({ initial, picked = {}, book, services }: Given, drafted: Partial<RequestValues>) {
  const { serviceName, description, place } = picked;
  // A job that is booked again brings its own address.
  const address = startingAddress(addressIn({ ...(initial.city && initial), ...drafted }, addressNames), book);
  const isThere = ({ city, districtId }: AddressValues) =>
    city === place?.city && (!place.districtId || districtId === place.districtId);
  const moved = place && !isThere(address) && (knownAddresses(book, place).find(isThere) ?? { ...noAddress, ...place });

  const isInspection = drafted.isInspection ?? (initial.isInspection && !('price' in drafted));
  const trade = services.find(({ nameEn }) => nameEn === (serviceName ?? drafted.serviceName ?? initial.serviceName));
  const written = drafted.description?.trim() ?? '';
  const chosen: Partial<RequestValues> = {
    ...(serviceName && { serviceName }),
    ...(description && !written.includes(description) && { description: `${written}\n${description}`.trim() }),
    ...(moved && fieldsOf(moved, addressNames)),
    ...(isInspection && trade && { isInspection, price: String(trade.inspectionFee) }),
  };
  return { initial: { ...initial, ...fieldsOf(address, addressNames), isInspection }, chosen };
}
