// The form has whole days where a coupon has instants, and one choice between a percentage and an amount.
import type { Coupon } from '../../../contract/api/coupons/coupons.ts';
import { addDays, cairoDay, isDay, startOfDay } from '../../../contract/rules/cairo-time.ts';
import type { CouponPurpose } from '../../../contract/rules/shop/prices/coupons.ts';
import type { Body } from '../../platform/endpoints.ts';

export const newCoupon = {
  code: '',
  purpose: 'goods' as CouponPurpose,
  worth: 'percent' as 'percent' | 'amount',
  percent: '',
  amount: '',
  minimum: '',
  categoryIds: [] as number[],
  maxUses: '',
  usesPerCustomer: '',
  isFirstOrderOnly: false,
  startsAt: '',
  endsAt: '',
};

export type CouponValues = typeof newCoupon;

export function valuesOf(coupon: Coupon): CouponValues {
  const { code, purpose, categoryIds, isFirstOrderOnly, startsAt, endsAt } = coupon;
  return {
    code,
    purpose,
    worth: coupon.percent ? 'percent' : 'amount',
    percent: String(coupon.percent ?? ''),
    amount: String(coupon.amount ?? ''),
    minimum: String(coupon.minimum ?? ''),
    categoryIds,
    maxUses: String(coupon.maxUses ?? ''),
    usesPerCustomer: String(coupon.usesPerCustomer ?? ''),
    isFirstOrderOnly,
    startsAt: startsAt ? cairoDay(new Date(startsAt)) : '',
    endsAt: endsAt ? cairoDay(new Date(Date.parse(endsAt) - 1)) : '',
  };
}

/** What is no day goes as it is: blank clears the date, and the server names anything else. */
function midnight(day: string | undefined, daysLater: number): string | undefined {
  return day && isDay(day) ? startOfDay(addDays(day, daysLater)).toISOString() : day;
}

/** `changed` is all the values of a new coupon. */
export function bodyOf(changed: Partial<CouponValues>, values: CouponValues): Body<'PUT /api/admin/coupons/{id}'> {
  const { worth, percent, amount, startsAt, endsAt, ...rest } = changed;
  const isWorthChanged = (worth ?? percent ?? amount) !== undefined;
  return {
    ...rest,
    ...(isWorthChanged && { [values.worth]: values[values.worth] }),
    ...(values.purpose !== 'goods' && { categoryIds: [] }),
    startsAt: midnight(startsAt, 0),
    endsAt: midnight(endsAt, 1),
  };
}
