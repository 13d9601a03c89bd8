// What delivery costs, and pick-up.
import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { CityCode } from '../shapes.ts';

export const Tariff = z.object({
  baseFee: z.number().describe('For the trip, with up to `includedKg`'),
  includedKg: z.int(),
  stepKg: z.int(),
  stepFee: z.number().describe('For each started `stepKg` above that'),
  heavyKg: z.int().describe('From this weight, stairs are charged for'),
  floorFee: z.number().describe('Per floor, for each started `heavyKg`'),
  freeFrom: z.number().nullable().describe('Goods worth this much, after any coupon, pay no `baseFee`'),
});

export const StairsFields = z.object({
  floor: field.optional(field.floor).describe('0 is the ground floor'),
  hasLift: field.optional(field.flag).describe('Carrying up is charged only with a floor, and `false` here'),
});

/** The parts of a `shippingFee`, and the weight that they are for. */
export const feeParts = {
  weightKg: z.number(),
  baseFee: z.number().describe('The part of `shippingFee` for the trip'),
  weightFee: z.number().describe('The part for the weight'),
  carryingFee: z.number().describe('The part for carrying up the stairs'),
};

export const PickUp = z.object({ state: CityCode, city: z.string(), address: z.string(), hours: z.string() });
export type PickUp = z.output<typeof PickUp>;

export const getTariff = endpoint({
  route: 'GET /api/delivery/tariff',
  summary: 'The rates of delivery to a district or a governorate. With neither, those of the default zone',
  access: 'public',
  query: z.object({ state: field.optional(field.city), districtId: field.optional(field.id) }),
  reply: Tariff,
});

export const ZoneRates = z.object({
  state: CityCode,
  districtId: z.int().nullable().describe('Null for the whole governorate'),
  districtName: z.string().nullable(),
  fee: z.number(),
  stepFee: z.number().nullable().describe('Null takes that of the zone around it'),
});
export type ZoneRates = z.output<typeof ZoneRates>;

export const DeliverySettings = Tariff.pick({ includedKg: true, stepKg: true, heavyKg: true, freeFrom: true }).extend({
  shippingFee: z.number().describe("The default zone's base fee, as in the shop's settings"),
  isShippingSet: z.boolean(),
  stepFee: z.number().nullable(),
  floorFee: z.number().nullable(),
  zones: z.array(ZoneRates),
  pickUpState: CityCode.nullable(),
  pickUpCity: z.string().nullable(),
  pickUpAddress: z.string().nullable(),
  pickUpHours: z.string().nullable(),
});
export type DeliverySettings = z.output<typeof DeliverySettings>;

export const getDeliverySettings = endpoint({
  route: 'GET /api/admin/delivery',
  summary: 'The rates of delivery, its zones, and the place for pick-up',
  access: 'admin',
  permission: 'orders',
  reply: DeliverySettings,
});

export const DeliverySettingsChange = z.object({
  shippingFee: field.fee.optional(),
  includedKg: field.wholeKilograms(0).optional(),
  stepKg: field.wholeKilograms(1).optional(),
  stepFee: field.clearable(field.fee),
  heavyKg: field.wholeKilograms(1).optional(),
  floorFee: field.clearable(field.fee),
  freeFrom: field.clearable(field.payment),
  pickUpState: field.clearable(field.city),
  pickUpCity: field.clearable(field.name),
  pickUpAddress: field.clearable(field.address),
  pickUpHours: field.clearable(field.address),
  seen: field.seen,
});
export type DeliverySettingsChange = z.output<typeof DeliverySettingsChange>;

export const updateDeliverySettings = endpoint({
  route: 'PUT /api/admin/delivery',
  summary: 'Change the settings given. Pick-up is offered with all four of its fields, and withdrawn by clearing them',
  access: 'admin',
  permission: 'orders',
  body: DeliverySettingsChange,
  reply: DeliverySettings,
});

export const ZoneName = z.object({
  districtId: field.optional(field.id),
  state: field.optional(field.city).describe('Needed without `districtId`'),
});
export type ZoneName = z.output<typeof ZoneName>;

export const ZoneChange = ZoneName.extend({
  fee: field.fee.optional().describe('Needed for a new zone'),
  stepFee: field.clearable(field.fee),
  seen: field.seen,
});
export type ZoneChange = z.output<typeof ZoneChange>;

export const saveZone = endpoint({
  route: 'PUT /api/admin/delivery/zones',
  summary: 'Give a district or a governorate its own rates. To add one only if it has none, send `seen: {fee: null}`',
  access: 'admin',
  permission: 'orders',
  body: ZoneChange,
  reply: DeliverySettings,
});

export const deleteZone = endpoint({
  route: 'DELETE /api/admin/delivery/zones',
  summary: 'Give a district or a governorate the rates of the zone around it again',
  access: 'admin',
  permission: 'orders',
  query: ZoneName,
  reply: DeliverySettings,
});
