import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { fieldsOf } from '../addresses/address-form.ts';
import type { AddressValues } from '../addresses/address-values.ts';

export const CHECKOUT_DRAFT = 'checkout';

export const checkoutAddressNames = { city: 'state', area: 'city', street: 'shippingAddress' } as const;

/** The checkout next opens with this address. */
export function deliverNextOrderTo(address: AddressValues): void {
  const door = fieldsOf(address, checkoutAddressNames);
  saveDraft(CHECKOUT_DRAFT, { ...readDraft(CHECKOUT_DRAFT), ...door, handover: 'delivery' });
}
