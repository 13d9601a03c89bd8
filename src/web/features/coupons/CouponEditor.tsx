import { Pause, Play, Trash2 } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Coupon } from '../../../contract/api/coupons/coupons.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { lastShownOf } from '../../../contract/rules/shop/prices/sale-dates.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { useAction } from '../../platform/actions.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { DetailHeader } from '../../shared/console/DetailHeader.tsx';
import { Button } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useCouponWords } from './coupon-words.ts';
import { CouponForm } from './CouponForm.tsx';
import { StateBadge } from './StateBadge.tsx';
import { useCouponAdminTexts } from './texts.ts';

export function NewCoupon() {
  const t = useCouponAdminTexts();
  return (
    <>
      <DetailHeader back={paths.admin.coupons()} title={t('add')} />
      <CouponForm />
    </>
  );
}

export function CouponEditor({ id }: { id: string }) {
  const words = useCouponWords();
  return (
    <Loaded query={useApi('GET /api/admin/coupons/{id}', { params: { id } })}>
      {(coupon) => (
        <>
          <DetailHeader back={paths.admin.coupons()} title={coupon.code} badge={<StateBadge state={coupon.state} />}>
            {words.offer(coupon)}
          </DetailHeader>
          <Usage coupon={coupon} />
          <CouponForm coupon={coupon} />
        </>
      )}
    </Loaded>
  );
}

function Usage({ coupon }: { coupon: Coupon }) {
  const t = useCouponAdminTexts();
  const words = useCouponWords();
  const format = useFormat();
  const figures = [
    { label: t('uses'), value: words.uses(coupon) },
    { label: t('cost'), value: format.pounds(coupon.cost) },
    { label: t('starts'), value: coupon.state === 'notStarted' && coupon.startsAt && format.moment(coupon.startsAt) },
    { label: t('ends'), value: coupon.endsAt && format.moment(lastShownOf(coupon.endsAt)) },
  ];
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 card p-4">
      <dl className="flex flex-wrap gap-x-8 gap-y-2">
        {figures.map(
          ({ label, value }) =>
            value && (
              <div key={label}>
                <dt className="text-sm text-muted">{label}</dt>
                <dd className="text-lg font-bold">{value}</dd>
              </div>
            ),
        )}
      </dl>
      <Actions coupon={coupon} />
      <p className="w-full text-xs text-muted">{t('usesHint')}</p>
    </div>
  );
}

function Actions({ coupon: { id, code, isPaused, state, wasEverUsed } }: { coupon: Coupon }) {
  const t = useCouponAdminTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const toggle = useAction(
    () => api('PUT /api/admin/coupons/{id}', { params: { id }, body: { isPaused: !isPaused } }),
    {
      done: common('saved'),
    },
  );

  async function remove(): Promise<void> {
    await api('DELETE /api/admin/coupons/{id}', { params: { id } });
    await navigate(paths.admin.coupons(), { replace: true });
  }

  return (
    <div className="flex gap-2">
      {state !== 'ended' && (
        <Button variant="tint" icon={isPaused ? Play : Pause} isBusy={toggle.isPending} onClick={() => toggle.mutate()}>
          {t(isPaused ? 'resume' : 'pause')}
        </Button>
      )}
      {!wasEverUsed && (
        <Opens variant="quietDanger" icon={Trash2} label={t('delete')}>
          {(close) => (
            <ConfirmSheet
              title={t('deleteNamed', { code })}
              confirm={t('delete')}
              isDangerous
              run={remove}
              done={t('deleted')}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </div>
  );
}
