import type { Rebooking } from '../../../../contract/api/coming-back/rebooking.ts';
import { localPhone } from '../../../i18n/local-phone.ts';
import { fieldsOf } from '../../../shared/addresses/address-form.ts';
import { addressValuesOf } from '../../../shared/addresses/address-values.ts';

/** The fields of an earlier job that the request form and the booking form both have. */
export function filledValues({ address, userName, phone, paymentMethod, notes }: Rebooking) {
  return {
    ...fieldsOf(addressValuesOf(address), { street: 'address' } as const),
    userName,
    phone: localPhone(phone),
    paymentMethod,
    notes: notes ?? '',
  };
}

/** Booking a job again never reads or writes the draft of any other request or booking. */
export const againDraftOf = ({ work }: Rebooking, form: 'request' | 'booking') =>
  `request:again:${work.requestId}:${form}`;
