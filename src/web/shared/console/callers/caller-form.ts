import type { FieldValues } from 'react-hook-form';
import { addressLine } from '../../../../contract/rules/places/address-line.ts';
import { useApiForm } from '../../../platform/forms.ts';
import { sendOnce } from '../../../platform/once.ts';
import { readDraft } from '../../../platform/storage/drafts.ts';
import { addressIn, type AddressNames, fieldsOf, useAddress } from '../../addresses/address-form.ts';
import { type AddressValues, knownAddresses, pinAndParts, startingAddress } from '../../addresses/address-values.ts';
import type { ActiveCaller } from './api.ts';

export interface CallerFormProps<Made> {
  caller: ActiveCaller;
  onDone: (made: Made) => void;
}

interface Options<Values, Made> extends CallerFormProps<Made> {
  name: string;
  initial: Values;
  addressNames?: AddressNames;
  needsDistrict?: boolean;
  send: (values: Values, options: { idempotencyKey: string }) => Promise<Made>;
  onFailure?: (error: Error) => boolean;
}

/** A form that makes something for a caller, at one of the caller's addresses or a new one. Each caller has a draft. */
export function useCallerForm<Values extends FieldValues, Made>(options: Options<Values, Made>) {
  const { caller, addressNames: names = { street: 'address' }, needsDistrict, onDone, onFailure } = options;
  const draft = `caller:${caller.id}:${options.name}`;
  const start = startingAddress(addressIn(readDraft(draft), names), caller.addresses);
  const apiForm = useApiForm<Values, Made>({
    initial: { ...options.initial, ...fieldsOf(start, names) },
    draft,
    send: (values) => sendOnce(draft, (idempotencyKey) => options.send(values, { idempotencyKey })),
    onDone,
    onFailure,
  });
  const address = useAddress(apiForm, { names, draft, needsDistrict });
  return { ...apiForm, address: { ...address, known: knownAddresses(caller.addresses), isBrief: true } };
}

/** An address, as the calls for a worker take it. */
export function doorOf(address: AddressValues) {
  const { districtId, city, area } = address;
  return { ...(districtId ? { districtId } : { city, area }), address: addressLine(address), ...pinAndParts(address) };
}
