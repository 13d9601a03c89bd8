import type { Coupon } from '../../../contract/api/coupons/coupons.ts';
import { percent, useFormat } from '../../i18n/format.ts';
import { useCouponAdminTexts } from './texts.ts';

export function useCouponWords() {
  const t = useCouponAdminTexts();
  const format = useFormat();
  return {
    offer: (coupon: Coupon) =>
      t(coupon.purpose === 'goods' ? 'offGoods' : 'offJobs', {
        worth: coupon.percent ? percent(coupon.percent) : format.pounds(coupon.amount ?? 0),
      }),
    uses: ({ uses, maxUses }: Coupon) => (maxUses === null ? String(uses) : t('outOf', { uses, most: maxUses })),
  };
}
