// Whether a code applies to a purchase, and what it takes off. A quote and an order both ask here.
import type { QuotedCoupon } from '../../../contract/api/coupons/coupons.ts';
import { CAIRO } from '../../../contract/rules/cairo-time.ts';
import { locales, nameIn, type Values } from '../../../contract/rules/lang.ts';
import { formatPounds, toPounds } from '../../../contract/rules/money.ts';
import type { RefusalCode } from '../../../contract/rules/refusals.ts';
import { type CouponPurpose, discountOn, shareOut } from '../../../contract/rules/shop/prices/coupons.ts';
import type { Context, Scope } from '../../platform/context.ts';
import { describeRefusal } from '../../platform/refusal-texts.ts';
import { Refusal } from '../../platform/refusal.ts';
import { selectCategoryIds } from '../catalog/categories.ts';
import { type CouponRow, findByCode, stateOf } from './queries.ts';
import { countUses } from './uses.ts';

export interface Purchase {
  purpose: CouponPurpose;
  /** In piastres. A job is one line, with no category. */
  lines: { lineTotal: number; categoryId?: number }[];
  /** Absent in a guest's quote, which so passes the limits that are a customer's own. */
  customer?: { id: string; hasBoughtBefore: () => Promise<boolean> };
}

export interface AppliedCoupon {
  couponId: number;
  /** As the admin wrote it. */
  code: string;
  discount: number;
  /** Each line's part of the discount. */
  shares: number[];
}

export type TriedCoupon = AppliedCoupon | Refusal;

function refusal(code: RefusalCode & `coupon.${string}`, values?: Values): Refusal {
  return new Refusal(code, { field: 'couponCode', values });
}

/** It returns a refusal rather than throw it, since a quote only reports one. To order, call `lockCoupon` first. */
export async function tryCoupon(scope: Scope, code: string, purchase: Purchase): Promise<TriedCoupon> {
  const coupon = await findByCode(scope, code);
  if (!coupon) return refusal('coupon.unknown');
  if (coupon.purpose !== purchase.purpose)
    return refusal(coupon.purpose === 'goods' ? 'coupon.goodsOnly' : 'coupon.menuJobsOnly');
  // What the buyer can mend comes last, so that nobody fills a cart for a coupon that would still be refused.
  return (
    (await refuseIfNotRunning(scope, coupon)) ??
    (await refuseCustomer(scope, coupon, purchase)) ??
    applyTo(scope, coupon, purchase)
  );
}

async function refuseIfNotRunning(scope: Scope, coupon: CouponRow): Promise<Refusal | undefined> {
  const uses = coupon.maxUses === null ? 0 : await countUses(scope, coupon.id);
  const state = stateOf(coupon, uses, scope.now);
  if (state === 'running') return undefined;
  const style = { timeZone: CAIRO, dateStyle: 'long', timeStyle: 'short', hourCycle: 'h12' } as const;
  return refusal(`coupon.${state}`, { start: coupon.startsAt?.toLocaleString(locales[scope.lang], style) });
}

async function refuseCustomer(scope: Scope, coupon: CouponRow, { customer }: Purchase): Promise<Refusal | undefined> {
  if (!customer) return undefined;
  if (coupon.usesPerCustomer !== null && (await countUses(scope, coupon.id, customer.id)) >= coupon.usesPerCustomer)
    return refusal('coupon.alreadyUsed');
  return coupon.isFirstOrderOnly && (await customer.hasBoughtBefore()) ? refusal('coupon.firstOrderOnly') : undefined;
}

async function applyTo(scope: Scope, coupon: CouponRow, { lines }: Purchase): Promise<TriedCoupon> {
  const { categoryIds, minimum } = coupon;
  const covers = (categoryId?: number) => categoryIds.length === 0 || categoryIds.some((id) => id === categoryId);
  const weights = lines.map(({ lineTotal, categoryId }) => (covers(categoryId) ? lineTotal : 0));
  const eligible = weights.reduce((sum, weight) => sum + weight, 0);
  if (eligible === 0) return refusal('coupon.notForTheseGoods');

  if (minimum && eligible < minimum) {
    const values = { minimum: formatPounds(toPounds(minimum)), short: formatPounds(toPounds(minimum - eligible)) };
    if (categoryIds.length === 0) return refusal('coupon.belowMinimum', values);
    return refusal('coupon.belowMinimumInCategories', { ...values, ...(await nameCategories(scope, coupon)) });
  }
  const discount = discountOn(eligible, coupon);
  return { couponId: coupon.id, code: coupon.code, discount, shares: shareOut(discount, weights) };
}

async function nameCategories(scope: Scope, { categoryIds }: CouponRow): Promise<{ categories: string }> {
  const named = selectCategoryIds(scope.db).select(['nameAr', 'nameEn']).where('id', 'in', categoryIds);
  const rows = await named.orderBy('id').execute();
  const names = rows.map((row) => nameIn(scope.lang, row));
  return { categories: new Intl.ListFormat(locales[scope.lang], { type: 'disjunction' }).format(names) };
}

/** What a quote says of the `typed` code. */
export function toQuotedCoupon({ refusalTexts, lang }: Context, typed: string, tried: TriedCoupon): QuotedCoupon {
  if (!(tried instanceof Refusal)) return { code: tried.code, refusal: null };
  return { code: typed, refusal: { code: tried.code, message: describeRefusal(refusalTexts, tried, lang) } };
}
