import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, CityCode, Nothing } from '../shapes.ts';

const Place = z.object({
  districtId: z.int().nullable().describe('Null for a place that is not in the list of districts'),
  city: CityCode,
  area: z.string().describe("The district's name, or else the area as it was typed"),
});

export const Address = Place.extend({
  id: z.int(),
  street: z.string(),
  floor: z.string().nullable(),
  landmark: z.string().nullable(),
  hasLift: z.boolean().nullable().describe('As the last order to it said. Null if none has'),
  lat: z.number().nullable(),
  long: z.number().nullable(),
});
export type Address = z.output<typeof Address>;

export const AddressBook = z.object({
  saved: z.array(Address).describe('The last used first'),
  fromProfile: Place.extend({ street: z.string().nullable() })
    .nullable()
    .describe("The profile's city, area and address, with the district that the area clearly names"),
});
export type AddressBook = z.output<typeof AddressBook>;

export const PinFields = z.object({
  lat: field
    .clearable(field.degrees(90))
    .describe('With `long`, the pin. Left out, a stored pin stays unless the district or the street changes'),
  long: field.clearable(field.degrees(180)),
});

const Parts = z.object({
  street: field.address,
  floor: field.clearable(field.name),
  landmark: field.clearable(field.name),
});
export type AddressParts = z.output<typeof Parts>;

/** For a call that takes an address as one line. */
export const addressParts = field
  .optional(Parts)
  .describe('The parts of the address. With them, it is also kept among your saved addresses, as the last used');

export const AddressForm = Parts.extend({
  districtId: field.clearable(field.id),
  city: field.optional(field.city).describe('Needed without districtId'),
  area: field.optional(field.name).describe('Needed without districtId'),
  ...PinFields.shape,
});
export type AddressForm = z.output<typeof AddressForm>;

export const AddressChange = AddressForm.partial().extend({ seen: field.seen });
export type AddressChange = z.output<typeof AddressChange>;

export const listAddresses = endpoint({
  route: 'GET /api/Account/addresses',
  summary: 'Your saved addresses',
  access: 'buyer',
  reply: AddressBook,
});

export const addAddress = endpoint({
  route: 'POST /api/Account/addresses',
  summary: `Save an address, up to ${limits.savedAddresses}. One that you already have is updated, and not saved twice`,
  access: 'buyer',
  body: AddressForm,
  reply: Address,
});

export const changeAddress = endpoint({
  route: 'PUT /api/Account/addresses/{id}',
  summary:
    'Change a saved address. It keeps whatever is not given, except that a new place needs its street, and drops the old floor, landmark and pin',
  access: 'buyer',
  params: ById,
  body: AddressChange,
  reply: Address,
});

export const deleteAddress = endpoint({
  route: 'DELETE /api/Account/addresses/{id}',
  summary: 'Delete a saved address. Requests and orders keep their own copies',
  access: 'buyer',
  params: ById,
  reply: Nothing,
});
