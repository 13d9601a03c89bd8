import type { OrderLine } from '../../../contract/api/orders/orders.ts';
import { addUp } from '../../../contract/rules/money.ts';
import { useFormat } from '../../i18n/format.ts';
import { useOrderTexts } from '../../shared/shop/order-texts.ts';

/** What a line cost once its share of the coupon came off, which is what returning all of it refunds. */
export function AfterCoupon({ lineTotal, couponDiscount }: Pick<OrderLine, 'lineTotal' | 'couponDiscount'>) {
  const t = useOrderTexts();
  const format = useFormat();
  if (couponDiscount === 0) return null;
  return (
    <p className="text-xs font-bold text-success">
      {t('afterCoupon', { amount: format.pounds(addUp(lineTotal, -couponDiscount)) })}
    </p>
  );
}
