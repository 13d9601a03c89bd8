import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { soldBy } from '../catalog/catalog.ts';
import { QuotedCoupon } from '../coupons/coupons.ts';
import { linePrices } from '../catalog/prices.ts';
import { feeParts, StairsFields } from '../delivery/fees.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById } from '../shapes.ts';

export const Wanted = z.object({ productId: field.id, quantity: field.quantity });
export type Wanted = z.output<typeof Wanted>;

export const WantedLine = Wanted.extend({ note: field.clearable(field.lineNote).describe('Such as a shade or a cut') });
export type WantedLine = z.output<typeof WantedLine>;

export const CartLine = z.object({
  productId: z.int(),
  productName: z.string(),
  price: z.number().describe('For one unit, at this quantity'),
  ...linePrices,
  productImage: z.string().nullable(),
  quantity: z.number(),
  note: z.string().nullable(),
  costPrice: z.number(),
  priceWhenAdded: z.number(),
  lineTotal: z.number(),
  ...soldBy,
  minQuantity: z.number(),
  availableQuantity: z.number(),
  isListed: z.boolean(),
  isReturnable: z.boolean(),
});
export type CartLine = z.output<typeof CartLine>;

const Cart = z.array(CartLine);

export const Quote = z.object({
  lines: Cart,
  itemCount: z.int().describe('Its units. A line that is sold in fractions counts as one'),
  listTotal: z.number().describe('Before discounts'),
  discountTotal: z.number(),
  subtotal: z.number(),
  coupon: QuotedCoupon.nullable().describe('Null unless a code was given'),
  couponDiscount: z.number(),
  shippingFee: z.number().nullable().describe('Null until the governorate is given'),
  ...feeParts,
  isPickUp: z.boolean().describe('Pick-up was asked for, and is on offer'),
  isHeavy: z.boolean().describe('Stairs would be charged for'),
  leftToFreeDelivery: z.number().nullable().describe('How much more of goods would waive `baseFee`, if more would'),
  total: z.number(),
});
export type Quote = z.output<typeof Quote>;

export const MergedCart = z.object({
  items: Cart,
  notices: z.array(z.object({ productId: z.int().nullable(), message: z.string() })),
});
export type MergedCart = z.output<typeof MergedCart>;

/**
 * A guest's cart from the device may be stale or damaged, and must never block a login. An unreadable line becomes
 * null.
 */
const DeviceCart = z.object({
  items: field.list(
    z
      .object({
        productId: field.id,
        quantity: field.unlimitedQuantity,
        note: field.clearable(field.lineNote).catch(null),
      })
      .nullable()
      .catch(null),
    10 * limits.cartLines,
  ),
});

/** What the buyer has chosen so far that changes the total. */
export const QuoteTerms = z.object({
  state: field.optional(field.city),
  districtId: field.optional(field.id),
  city: field.optional(field.searchText).describe('The town, which may name the district'),
  ...StairsFields.shape,
  isPickUp: field.optional(field.flag),
  couponCode: field.optional(field.couponCode),
});
export type QuoteTerms = z.output<typeof QuoteTerms>;

export const getCart = endpoint({ route: 'GET /api/cart', summary: 'Your cart', access: 'buyer', reply: Cart });

export const quoteCart = endpoint({
  route: 'GET /api/cart/quote',
  summary: 'Your cart with its totals, and the shipping to a governorate',
  access: 'buyer',
  query: QuoteTerms,
  reply: Quote,
});

export const quoteGuestCart = endpoint({
  route: 'POST /api/cart/quote',
  summary: "Today's prices and totals for a guest's cart. Nothing is stored",
  access: 'public',
  body: DeviceCart.extend(QuoteTerms.shape),
  reply: Quote,
});

export const addToCart = endpoint({
  route: 'POST /api/cart/add',
  summary: "Add to the quantity of a product in your cart. A `note` is added under the line's own",
  access: 'buyer',
  body: WantedLine.extend({ seen: field.seen }),
  reply: Cart,
});

export const updateCartLine = endpoint({
  route: 'PUT /api/cart/update/{id}',
  summary: 'Set the quantity of a product that is in your cart, its note, or both',
  access: 'buyer',
  params: ById,
  body: z.object({ quantity: field.optional(field.quantity), note: field.clearable(field.lineNote), seen: field.seen }),
  reply: Cart,
});

export const removeFromCart = endpoint({
  route: 'DELETE /api/cart/remove/{id}',
  summary: 'Remove a product from your cart',
  access: 'buyer',
  params: ById,
  query: z.object({
    seenQuantity: field.optional(field.stock).describe('Refuses with `edit.conflict` if the line has another quantity'),
  }),
  reply: Cart,
});

export const clearCart = endpoint({
  route: 'DELETE /api/cart/clear',
  summary: 'Empty your cart',
  access: 'buyer',
  reply: Cart,
});

export const mergeCart = endpoint({
  route: 'POST /api/cart/add-multiple',
  summary: "Merge a guest's cart into yours: each product gets the larger of the two quantities, capped at the stock",
  access: 'buyer',
  body: DeviceCart,
  reply: MergedCart,
});
