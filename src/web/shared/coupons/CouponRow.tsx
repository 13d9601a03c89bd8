import { formatPounds } from '../../../contract/rules/money.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { defineTexts } from '../../i18n/define-texts.ts';

const useTexts = defineTexts({ coupon: { ar: 'كوبون', en: 'Coupon' } });

/** A line of a `<dl>` of totals. */
export function CouponRow({ code, discount }: { code: string | null | undefined; discount: number }) {
  const t = useTexts();
  const common = useCommonTexts();
  if (discount === 0) return null;
  return (
    <div className="flex items-baseline justify-between gap-4">
      <dt className="min-w-0 text-sm wrap-anywhere text-muted">
        {t('coupon')} <bdi className="font-bold">{code}</bdi>
      </dt>
      <dd className="flex-none font-bold text-success">
        <bdi dir="ltr">−{formatPounds(discount)}</bdi> {common('currency')}
      </dd>
    </div>
  );
}
