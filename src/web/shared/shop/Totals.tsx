import { formatPounds } from '../../../contract/rules/money.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { Money, Row } from '../../ui/Text.tsx';
import { CouponRow } from '../coupons/CouponRow.tsx';
import { type Fee, FeeLines } from '../delivery/FeeLines.tsx';
import { useShopTexts } from './texts.ts';

interface Props extends Fee {
  /** Before the discount. */
  goods: number;
  itemCount?: number;
  discount?: number;
  couponCode: string | null | undefined;
  couponDiscount: number;
  total: number;
}

/** Shows the server's figures. Nothing is added up here. */
export function Totals({ goods, itemCount, discount = 0, couponCode, couponDiscount, total, ...fee }: Props) {
  const t = useShopTexts();
  const common = useCommonTexts();
  const format = useFormat();
  return (
    <dl className="flex flex-col gap-2">
      <Row label={itemCount ? `${t('goods')} (${t('items', { count: itemCount })})` : t('goods')}>
        {format.pounds(goods)}
      </Row>
      {discount > 0 && (
        <Row label={t('discount')}>
          <span className="text-success">
            <bdi dir="ltr">−{formatPounds(discount)}</bdi> {common('currency')}
          </span>
        </Row>
      )}
      <CouponRow code={couponCode} discount={couponDiscount} />
      <FeeLines {...fee} />
      <div className="flex items-baseline justify-between border-t pt-2">
        <dt className="font-bold">{t('total')}</dt>
        <dd className="text-petrol-700">
          <Money amount={total} className="text-2xl" />
        </dd>
      </div>
    </dl>
  );
}
