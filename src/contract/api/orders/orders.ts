import { z } from 'zod';
import {
  holds,
  orderEventKinds,
  orderStatuses,
  paymentStatuses,
  receiptStatuses,
  refundCauses,
  returnReasons,
} from '../../rules/lifecycles/order.ts';
import { paymentMethods } from '../../rules/money.ts';
import { gatewayWays, waysToPay } from '../../rules/shop/ways-to-pay.ts';
import { addressParts } from '../addresses/addresses.ts';
import { MergedCart } from '../cart/cart.ts';
import { ChosenSlot, DeliverySlot, SlotChange } from '../delivery/slots.ts';
import { soldBy } from '../catalog/catalog.ts';
import { feeParts, StairsFields } from '../delivery/fees.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { TransferAccount } from '../settings/settings.ts';
import { ById, CityCode, Instant, Nothing, paged, PageQuery } from '../shapes.ts';

export const OrderLine = z.object({
  productId: z.int(),
  sku: z.string(),
  name: z.string(),
  image: z.string().nullable(),
  ...soldBy,
  costPrice: z.number(),
  price: z.number(),
  quantity: z.number(),
  note: z.string().nullable(),
  lineTotal: z.number().describe('Before any coupon'),
  couponDiscount: z.number().describe("Its share of the order's, fixed when it was ordered"),
  isReturnable: z.boolean(),
});
export type OrderLine = z.output<typeof OrderLine>;

export const OrderSummary = z.object({
  id: z.int(),
  status: z.enum(orderStatuses),
  paymentStatus: z.enum(paymentStatuses),
  paymentMethod: z.enum(paymentMethods),
  wayToPay: z.enum(waysToPay),
  receiptStatus: z.enum(receiptStatuses).nullable(),
  fullName: z.string(),
  email: z.string().describe('Empty when the buyer has none'),
  phone: z.string(),
  shippingAddress: z.string(),
  city: z.string(),
  state: CityCode,
  districtId: z.int().nullable(),
  lat: z.number().nullable(),
  long: z.number().nullable(),
  isPickUp: z.boolean().describe("The buyer collects it. Its address is then the counter's"),
  floor: z.int().nullable().describe('0 is the ground floor. Null if it was not given'),
  hasLift: z.boolean().nullable(),
  travelsWith: z.int().nullable().describe('An earlier order of the same job, which paid for the trip'),
  products: z.array(OrderLine),
  subtotal: z.number(),
  couponCode: z.string().nullable(),
  couponDiscount: z.number().describe('Taken off the subtotal'),
  shippingFee: z.number(),
  ...feeParts,
  total: z.number(),
  refundedAmount: z.number().describe('On a paid order, this leaves out a stray second payment that was given back'),
  refundDue: z.number(),
  payBy: Instant.nullable().describe('When it expires, unless it is paid or has a receipt awaiting the admin'),
  requestId: z.int().nullable().describe('The request whose job it was placed for'),
  neededBy: Instant.nullable().describe('When that job starts'),
  deliverySlot: DeliverySlot.nullable().describe('When it is to arrive'),
  note: z.string().nullable().describe('From the buyer, to the shop and its courier'),
  hold: z.enum(holds).nullable(),
  chooseBy: Instant.nullable().describe('When it will be cancelled, unless the buyer chooses to keep it'),
  createdAt: Instant,
});
export type OrderSummary = z.output<typeof OrderSummary>;

export const Return = z.object({
  id: z.int(),
  productId: z.int(),
  quantity: z.number(),
  amount: z.number().describe('What is refunded for it, or would be if it were accepted now'),
  shippingAmount: z
    .number()
    .describe('The part of that for shipping, which goes with the last return of a wholly faulty order'),
  reason: z.enum(returnReasons),
  note: z.string().nullable(),
  status: z.enum(['asked', 'accepted', 'refused']),
  answer: z.string().nullable(),
});
export type Return = z.output<typeof Return>;

export const Refund = z.object({
  id: z.int(),
  amount: z.number(),
  currency: z.string(),
  method: z.enum(paymentMethods),
  cause: z.enum(refundCauses),
  status: z.enum(['due', 'sent', 'made']).describe('`sent`: Paymob has been asked, and has not answered'),
  transactionId: z.int().nullable().describe("Paymob's id for the payment"),
});
export type Refund = z.output<typeof Refund>;

/** What is taken off the invoice when the order's own payment goes back, in whole or in part. */
export const CreditNote = z.object({
  id: z.int().describe("Its refund's"),
  cause: z.enum(refundCauses),
  amount: z.number(),
  vatAmount: z.number().describe('Included in the amount'),
  createdAt: Instant,
});
export type CreditNote = z.output<typeof CreditNote>;

export const Order = OrderSummary.extend({
  products: z.array(
    OrderLine.extend({
      returnableQuantity: z.number(),
      returnableAmount: z
        .number()
        .describe('What was paid for that quantity. Returning a part of it refunds its part of this'),
      returnReasons: z.array(z.enum(returnReasons)),
    }),
  ),
  vatPercent: z.number(),
  vatAmount: z.number().describe('Included in the total'),
  creditNotes: z.array(CreditNote),
  netTotal: z.number().describe('The total less the credit notes, or 0 if the order was called off unpaid'),
  netVatAmount: z.number(),
  sellerDetails: z.string().nullable().describe('For the invoice'),
  transferDetails: z.string().nullable().describe('Where to send the money, while a transfer is awaited'),
  transferAccounts: z.array(TransferAccount).describe('Every account that takes it'),
  pickUpHours: z.string().nullable().describe("The counter's hours, until it is collected"),
  companions: z
    .array(
      OrderSummary.pick({
        id: true,
        status: true,
        paymentStatus: true,
        paymentMethod: true,
        receiptStatus: true,
        hold: true,
      }),
    )
    .describe('The other orders of its trip'),
  receiptUrl: z.string().nullable(),
  returns: z.array(Return),
  refunds: z.array(Refund),
  timeline: z.array(
    z.object({
      id: z.int(),
      kind: z.enum(orderEventKinds),
      clerkName: z.string().nullable().describe('The member of staff who acted for the buyer, if one did'),
      note: z.string().nullable(),
      amount: z.number().nullable(),
      receiptUrl: z.string().nullable().describe('The receipt that was refused'),
      at: Instant,
    }),
  ),
});
export type Order = z.output<typeof Order>;

/** It runs even when other fields are invalid, so all problems are reported together. */
function neededForDelivery(name: 'shippingAddress' | 'city' | 'state') {
  return z.refine<Partial<Record<typeof name | 'isPickUp', unknown>>>(
    (form) => form.isPickUp === true || form[name] !== undefined,
    { ...field.problem('required'), path: [name], when: ({ value }) => value instanceof Object },
  );
}

export const Checkout = z
  .object({
    fullName: field.name,
    email: field.optional(field.email).describe('Needed if your account has one'),
    phone: field.contactPhone,
    isPickUp: field.optional(field.flag).describe('To collect it from the shop. It then needs no address'),
    shippingAddress: field.optional(field.address),
    city: field.optional(field.name),
    state: field.optional(field.city),
    districtId: field.optional(field.id).describe('A district of that governorate'),
    lat: field.clearable(field.degrees(90)).describe('With `long`, the pin'),
    long: field.clearable(field.degrees(180)),
    addressParts,
    ...StairsFields.shape,
    paymentMethod: field.optional(field.paymentMethod),
    deliverySlot: field
      .optional(ChosenSlot)
      .describe(
        'From `GET /api/delivery-slots`. `deliverySlot.taken` and `deliverySlot.gone` give the free `nextSlots`',
      ),
    note: field.optional(field.text).describe('For the shop and its courier'),
    wayToPay: field.optional(field.wayToPay).describe('Implies its `paymentMethod`'),
    couponCode: field.optional(field.couponCode).describe('If it does not apply, the order is refused with the reason'),
    expectedTotal: field.optional(field.total),
  })
  .check(neededForDelivery('shippingAddress'), neededForDelivery('city'), neededForDelivery('state'));
export type Checkout = z.output<typeof Checkout>;

export const placeOrder = endpoint({
  route: 'POST /api/orders',
  summary: 'Order what is in your cart. Here `state` is the governorate, and `city` is free text',
  access: 'buyer',
  body: Checkout,
  idempotent: true,
  rate: 'post',
  reply: Order,
});

export const OwnOrderFilter = PageQuery.extend({ paymentStatus: field.optional(field.oneOf(paymentStatuses)) });
export type OwnOrderFilter = z.output<typeof OwnOrderFilter>;

export const listOwnOrders = endpoint({
  route: 'GET /api/orders',
  summary: 'Your orders, newest first',
  access: 'buyer',
  query: OwnOrderFilter,
  reply: paged(OrderSummary),
});

export const countOwnOrders = endpoint({
  route: 'GET /api/orders/counts',
  summary: 'How many orders you have in each payment status',
  access: 'buyer',
  reply: z.record(z.enum(paymentStatuses), z.int()),
});

export const getOrder = endpoint({
  route: 'GET /api/orders/{id}',
  summary: 'An order',
  access: 'partyOrAdmin',
  permission: 'readOrder',
  params: ById,
  reply: Order,
});

export const cancelOrder = endpoint({
  route: 'POST /api/orders/{id}/cancel',
  summary: 'Cancel an order that has not shipped. An admin must give a reason',
  access: 'partyOrAdmin',
  permission: 'orders',
  params: ById,
  body: z.object({ reason: field.optional(field.text) }),
  idempotent: true,
  reply: Order,
});

export const changeOrderSlot = endpoint({
  route: 'POST /api/orders/{id}/slot',
  summary: 'Move an unshipped order, and those that travel with it, to another free slot. The other side is told',
  access: 'partyOrAdmin',
  permission: 'orders',
  params: ById,
  body: SlotChange,
  rate: 'post',
  reply: Order,
});

export const payCash = endpoint({
  route: 'POST /api/orders/{id}/pay-cash',
  summary: 'Switch an unpaid card order to cash on delivery. A card payment that arrives later is refunded',
  access: 'buyer',
  params: ById,
  reply: Order,
});

export const keepOrder = endpoint({
  route: 'POST /api/orders/{id}/keep',
  summary: 'Keep an order whose job has fallen through',
  access: 'buyer',
  params: ById,
  reply: Order,
});

export const orderAgain = endpoint({
  route: 'POST /api/orders/{id}/order-again',
  summary: "Merge an order's products into your cart, at today's prices",
  access: 'buyer',
  params: ById,
  reply: MergedCart,
});

export const startCardPayment = endpoint({
  route: 'POST /api/orders/{id}/pay',
  summary:
    "Begin a card or wallet payment, or try again after a decline. Send the browser to `checkoutUrl`, Paymob's page",
  access: 'buyer',
  params: ById,
  body: z.object({ wayToPay: field.optional(field.oneOf(gatewayWays)).describe("Without it, the order's own") }),
  ignoresUnreadableBody: true,
  rate: 'post',
  reply: z.object({ checkoutUrl: z.string() }),
});

export const checkCardPayment = endpoint({
  route: 'POST /api/orders/{id}/check-payment',
  summary: "Ask Paymob about an order's card payments now, without waiting for its callback",
  access: 'buyer',
  params: ById,
  rate: 'post',
  reply: Order,
});

export const paymobCallback = endpoint({
  route: 'POST /api/payments/paymob/callback',
  summary: "Paymob's signed notice of a transaction",
  access: 'public',
  query: z.object({ hmac: field.optional(field.token) }),
  body: z.object({ type: field.token, obj: z.unknown() }),
  reply: Nothing,
});

export const sendReceipt = endpoint({
  route: 'POST /api/orders/{id}/receipt',
  summary:
    "Send a picture of a transfer's receipt, for the admin to confirm. For a cancelled order, that leads to a refund",
  access: 'buyer',
  params: ById,
  body: z.object({ file: field.file }),
  form: true,
  rate: 'upload',
  reply: Order,
});

export const ReturnForm = z.object({
  productId: field.id,
  quantity: field.quantity,
  reason: field.oneOf(returnReasons),
  note: field.optional(field.text),
});
export type ReturnForm = z.output<typeof ReturnForm>;

export const askReturn = endpoint({
  route: 'POST /api/orders/{id}/returns',
  summary: 'Ask to return some or all of one line of a delivered order',
  access: 'buyer',
  params: ById,
  body: ReturnForm,
  idempotent: true,
  rate: 'post',
  reply: Order,
});
