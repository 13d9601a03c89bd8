import { type FieldValues, type Path, useWatch } from 'react-hook-form';
import { addressLine } from '../../../contract/rules/places/address-line.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { type useApiForm, useRules } from '../../platform/forms.ts';
import { readDraft, saveDraft } from '../../platform/storage/drafts.ts';
import { type AddressPart, addressPartNames, addressValuesOf, type AddressValues } from './address-values.ts';
import { useAddressTexts } from './texts.ts';

/** A form's own names for the parts, where they differ. They are those of its call, and of its released drafts. */
export type AddressNames = Partial<Record<AddressPart, string>>;

/** The parts of an address that these fields hold. */
export function addressIn(fields: FieldValues, names: AddressNames): Partial<AddressValues> {
  const held = addressPartNames.filter((part) => (names[part] ?? part) in fields);
  return Object.fromEntries(held.map((part) => [part, fields[names[part] ?? part] as string]));
}

type Named<Names> = Record<Exclude<AddressPart, keyof Names> | (Names[keyof Names] & string), string>;

export function fieldsOf<Names extends AddressNames>(address: AddressValues, names: Names): Named<Names> {
  return Object.fromEntries(addressPartNames.map((part) => [names[part] ?? part, address[part]])) as Named<Names>;
}

interface Marks {
  name: string;
  /** How an edit form marks a field that is not saved yet. */
  'data-unsaved'?: string;
}

export interface AddressControl {
  value: AddressValues;
  onChange: (value: AddressValues) => void;
  errorOf: (part: AddressPart) => string | undefined;
  marksOf: (part: AddressPart) => Marks;
  isStreetOptional: boolean;
  needsDistrict: boolean;
}

interface Options {
  names?: AddressNames;
  /** The draft of a form that adds. It gets the address whole, so that it never opens with half of another. */
  draft?: string;
  isStreetOptional?: boolean;
  /** The place must be one of the listed districts. */
  needsDistrict?: boolean;
  /** The form does without an address for now, so nothing is checked. */
  isUnused?: boolean;
  /** The error for a missing street. */
  whenEmpty?: string;
}

/** Joins an address's parts to a form, with their checks. Gives the props of `AddressFields`. */
export function useAddress<Values extends FieldValues>(
  {
    form,
    field,
    set,
    errorOf,
  }: Pick<ReturnType<typeof useApiForm<Values, unknown>>, 'form' | 'field' | 'set' | 'errorOf'>,
  { names = {}, draft, isStreetOptional = false, needsDistrict = false, isUnused = false, whenEmpty }: Options,
): AddressControl {
  const t = useAddressTexts();
  const rules = useRules();
  const nameOf = (part: AddressPart) => (names[part] ?? part) as Path<Values>;
  const read = (values: FieldValues) => addressValuesOf(addressIn(values, names));
  const value = read(useWatch({ control: form.control }));

  const fields = new Map(addressPartNames.map((part) => [part, field(nameOf(part)) as Marks]));
  if (needsDistrict) form.register(nameOf('districtId'), rules.required);
  form.register(nameOf('city'), rules.filledUnless(isUnused));
  form.register(nameOf('area'), rules.filledUnless(isUnused));
  form.register(nameOf('street'), {
    validate(street, values) {
      if (isUnused) return true;
      const address = read(values);
      if (addressLine(address).length > limits.addressLength) return t('tooLong');
      // A floor or a landmark would be lost without its street.
      const isExcused = isStreetOptional && !address.floor && !address.landmark;
      return rules.filledUnless(isExcused, whenEmpty).validate(street);
    },
  });

  return {
    value,
    isStreetOptional,
    needsDistrict,
    errorOf: (part) => errorOf(nameOf(part)),
    marksOf: (part) => ({ name: nameOf(part), 'data-unsaved': fields.get(part)?.['data-unsaved'] }),
    onChange(next) {
      for (const part of addressPartNames) set(nameOf(part), next[part] as Values[Path<Values>]);
      if (draft) saveDraft(draft, { ...readDraft(draft), ...fieldsOf(next, names) });
    },
  };
}

/** For `useEditForm`: each part of an address means something only beside the others. */
export function partsOfAddress(names: AddressNames): Record<string, string[]> {
  const all = addressPartNames.map((part) => names[part] ?? part);
  return Object.fromEntries(all.map((name) => [name, all]));
}
