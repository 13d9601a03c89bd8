import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { couponKey, couponPurposes, couponStates } from '../../rules/shop/prices/coupons.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Instant, Nothing, paged } from '../shapes.ts';
import { tableQuery } from '../table-query.ts';

/** What a quote says of the code that it was given. */
export const QuotedCoupon = z.object({
  code: z.string(),
  refusal: z
    .object({ code: z.string(), message: z.string() })
    .nullable()
    .describe('Why it does not apply. Ordering with it would be refused in the same way'),
});
export type QuotedCoupon = z.output<typeof QuotedCoupon>;

export const Coupon = z.object({
  id: z.int(),
  code: z.string(),
  purpose: z.enum(couponPurposes),
  percent: z.number().nullable(),
  amount: z.number().nullable(),
  minimum: z.number().nullable(),
  categoryIds: z.array(z.int()),
  maxUses: z.int().nullable(),
  usesPerCustomer: z.int().nullable(),
  isFirstOrderOnly: z.boolean(),
  startsAt: Instant.nullable(),
  endsAt: Instant.nullable(),
  isPaused: z.boolean(),
  state: z.enum(couponStates),
  uses: z.int().describe('Without those whose order or job was called off'),
  cost: z.number().describe('What those uses took off'),
  wasEverUsed: z.boolean().describe('Then it cannot be deleted, and keeps its purpose'),
});
export type Coupon = z.output<typeof Coupon>;

const useLimit = field.clearable(field.wholeNumber(1, limits.couponUses));

export const CouponForm = z.object({
  code: field.couponCode.refine(
    (code) => couponKey(code) !== '' && code.length <= limits.couponCodeLength,
    field.problem('couponCode'),
  ),
  purpose: field.optional(field.oneOf(couponPurposes)).describe('The default is `goods`'),
  percent: field.clearable(field.percent.refine((percent) => percent > 0, field.problem('couponPercent'))),
  amount: field.clearable(field.payment).describe('A coupon has either this or `percent`'),
  minimum: field.clearable(field.fee).describe('The least that the goods which it covers, or the job, must cost'),
  categoryIds: field.optional(field.list(field.id, limits.couponCategories)).describe('Empty for all goods'),
  maxUses: useLimit,
  usesPerCustomer: useLimit,
  isFirstOrderOnly: field.optional(field.flag),
  startsAt: field.clearable(field.instant),
  endsAt: field.clearable(field.instant).describe('The first instant at which it no longer works'),
  isPaused: field.optional(field.flag),
});
export type CouponForm = z.output<typeof CouponForm>;

export const CouponChange = CouponForm.partial().extend({ seen: field.seen });
export type CouponChange = z.output<typeof CouponChange>;

export const CouponFilter = tableQuery(['code', 'uses', 'cost'], {
  q: field.optional(field.searchText).describe('Part of a code'),
});
export type CouponFilter = z.output<typeof CouponFilter>;

export const listCoupons = endpoint({
  route: 'GET /api/admin/coupons',
  summary: 'The coupons, newest first, with their uses and cost',
  access: 'admin',
  permission: 'products',
  query: CouponFilter,
  reply: paged(Coupon),
});

export const getCoupon = endpoint({
  route: 'GET /api/admin/coupons/{id}',
  summary: 'A coupon',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: Coupon,
});

export const addCoupon = endpoint({
  route: 'POST /api/admin/coupons',
  summary: 'Make a coupon. A limit that is left out is no limit',
  access: 'admin',
  permission: 'products',
  body: CouponForm,
  idempotent: true,
  reply: Coupon,
});

export const updateCoupon = endpoint({
  route: 'PUT /api/admin/coupons/{id}',
  summary: 'Change or pause a coupon. Orders and jobs that have used it keep their discounts',
  access: 'admin',
  permission: 'products',
  params: ById,
  body: CouponChange,
  reply: Coupon,
});

export const deleteCoupon = endpoint({
  route: 'DELETE /api/admin/coupons/{id}',
  summary: 'Delete a coupon that was never used',
  access: 'admin',
  permission: 'products',
  params: ById,
  reply: Nothing,
});
