import type { Generated } from 'kysely';
import type { CouponPurpose } from '../../../contract/rules/shop/prices/coupons.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    coupons: {
      id: Generated<number>;
      code: string;
      codeKey: string;
      purpose: CouponPurpose;
      /** Exactly one of this and `amount` is set. */
      basisPoints: number | null;
      amount: number | null;
      minimum: number | null;
      /** Empty for all goods. */
      categoryIds: number[];
      maxUses: number | null;
      usesPerCustomer: number | null;
      isFirstOrderOnly: boolean;
      startsAt: Date | null;
      endsAt: Date | null;
      isPaused: boolean;
      createdAt: Date;
    };
    couponUses: {
      id: Generated<number>;
      couponId: number;
      userId: string;
      discount: number;
      claimedAt: Date;
      freedAt: Date | null;
    };
  }
}
