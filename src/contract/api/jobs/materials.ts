// Products from the shop that a worker proposes, with an offer or an extra.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { Wanted, WantedLine } from '../cart/cart.ts';
import { soldBy } from '../catalog/catalog.ts';
import { linePrices } from '../catalog/prices.ts';
import { StairsFields, Tariff } from '../delivery/fees.ts';
import { ChosenSlot } from '../delivery/slots.ts';
import * as field from '../fields.ts';

export const WantedMaterials = field.optional(field.list(WantedLine, limits.materialLines));

export const Material = z.object({
  productId: z.int(),
  name: z.string(),
  image: z.string().nullable(),
  ...soldBy,
  quantity: z.number(),
  note: z.string().nullable(),
  price: z
    .number()
    .describe("The shop's price now, at this quantity. On a closed extra, its price when the worker chose it"),
  ...linePrices,
  lineTotal: z.number(),
  minQuantity: z.number(),
  availableQuantity: z.number(),
  isListed: z.boolean(),
  weightKg: z.number().nullable().describe('Of one unit'),
});
export type Material = z.output<typeof Material>;

export const Proposal = z.object({
  materials: z.array(Material),
  shippingFee: z
    .number()
    .describe(
      'To the job, if the customer orders them all and gives no floor. Fewer may cost less. Once an extra is ordered, what its order pays',
    ),
  delivery: z
    .object({
      tariff: Tariff,
      travelsWith: z.int().nullable().describe("The job's unshipped order that they would go with"),
      alongKg: z.number().nullable().describe('The weight that is going already'),
      floor: z.int().nullable().describe('As given for that order'),
      hasLift: z.boolean().nullable(),
    })
    .nullable()
    .describe('What the fee for any choice of them is worked out from. Null without a place'),
});
export type Proposal = z.output<typeof Proposal>;

export const MaterialsChoice = z.object({
  materialProductIds: field
    .optional(field.list(field.id, limits.materialLines))
    .describe('Those to order. Without it, none'),
  materialQuantities: field
    .optional(field.list(Wanted, limits.materialLines))
    .describe('For any of those of which less is wanted than the worker proposed'),
  ...StairsFields.shape,
  orderPaymentMethod: field.optional(field.paymentMethod),
  orderWayToPay: field.optional(field.wayToPay).describe('Implies its `orderPaymentMethod`'),
  deliverySlot: field
    .optional(ChosenSlot)
    .describe('Without it, the last free one that ends before the visit, or else the earliest'),
  expectedTotal: field
    .optional(field.total)
    .describe('Of the order: its lines and shipping. Without it, no price may have changed'),
  expectedPrices: field
    .optional(field.list(z.object({ productId: field.id, price: field.total }), limits.materialLines))
    .describe(
      'As the customer saw them, so that a refusal names what has changed since. Without it, as the worker chose them',
    ),
});
export type MaterialsChoice = z.output<typeof MaterialsChoice>;
