// A use counts against its coupon's limits from when it is claimed until it is freed.
import { couponKey, type CouponPurpose } from '../../../contract/rules/shop/prices/coupons.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { countRows } from '../../platform/db/paging.ts';

/**
 * Makes a coupon's claims and edits take turns, so that what `tryCoupon` then finds holds until the commit. A coupon of
 * the other purpose is left alone, so an order and a booking never wait for the same one.
 */
export async function lockCoupon({ db }: Tx, code: string, purpose: CouponPurpose): Promise<void> {
  await db
    .selectFrom('coupons')
    .select('id')
    .where((eb) => eb.and({ codeKey: couponKey(code), purpose }))
    .forNoKeyUpdate()
    .execute();
}

/** Everyone's or, with `userId`, one customer's. */
export function countUses({ db }: Scope, couponId: number, userId?: string): Promise<number> {
  const uses = db.selectFrom('couponUses').where((eb) => eb.and({ couponId, userId }));
  return countRows(db, uses.where('freedAt', 'is', null));
}

/** Returns the use's id, for the order or the job to keep. The caller has locked the coupon, and then tried it. */
export async function claimUse(
  { db, now }: Tx,
  userId: string,
  { couponId, discount }: { couponId: number; discount: number },
): Promise<number> {
  const use = db.insertInto('couponUses').values({ couponId, userId, discount, claimedAt: now });
  return (await use.returning('id').executeTakeFirstOrThrow()).id;
}

/** It needs no lock on the coupon, since one use fewer breaks no limit. */
export async function freeUse({ db, now }: Tx, id: number): Promise<void> {
  await db.updateTable('couponUses').set({ freedAt: now }).where('id', '=', id).where('freedAt', 'is', null).execute();
}
