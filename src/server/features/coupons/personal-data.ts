import { sql } from 'kysely';
import type { Scope } from '../../platform/context.ts';
import { inPounds, readRecords } from '../../platform/db/records.ts';

/** A use holds no words of the customer's, so it outlives a deleted account, as the order's amounts do. */
export function exportCouponUses({ db }: Scope, userId: string) {
  return readRecords(db, {
    couponUses: sql`select coupon_uses.id, code, ${inPounds('discount')}, claimed_at, freed_at
      from coupon_uses join coupons on coupons.id = coupon_id where user_id = ${userId}`,
  });
}
