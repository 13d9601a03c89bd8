import { formatPounds } from '../../../contract/rules/money.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { Money, Row } from '../../ui/Text.tsx';
import { useShopTexts } from './texts.ts';

interface Props {
  /** Before the discount. */
  goods: number;
  itemCount?: number;
  discount?: number;
  shippingFee: number | null;
  total: number;
}

/** Shows the server's figures. Nothing is added up here. */
export function Totals({ goods, itemCount, discount = 0, shippingFee, total }: Props) {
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
      <Row label={t('shipping')}>
        {shippingFee === null ? t('byGovernorate') : shippingFee === 0 ? t('free') : format.pounds(shippingFee)}
      </Row>
      <div className="flex items-baseline justify-between border-t pt-2">
        <dt className="font-bold">{t('total')}</dt>
        <dd className="text-petrol-700">
          <Money amount={total} className="text-2xl" />
        </dd>
      </div>
    </dl>
  );
}
