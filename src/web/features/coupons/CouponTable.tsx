import { Plus } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { Filters } from '../../shared/console/table/Filters.tsx';
import { useRows } from '../../shared/console/table/params.ts';
import { PagedTable } from '../../shared/console/table/Table.tsx';
import { useTableTexts } from '../../shared/console/table/texts.ts';
import { useConsoleTexts } from '../../shared/console/texts.ts';
import { Badge } from '../../ui/Badge.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { useCouponWords } from './coupon-words.ts';
import { useCouponAdminTexts } from './texts.ts';

export function CouponTable() {
  const t = useCouponAdminTexts();
  const table = useTableTexts();
  const words = useCouponWords();
  const format = useFormat();
  const amount = { firstOrder: 'desc', isNumber: true, onCard: 'labelled' } as const;
  return (
    <>
      <Filters search={t('search')} />
      <PagedTable
        label={useConsoleTexts()('coupons')}
        query={useRows('GET /api/admin/coupons')}
        columns={[
          { label: t('code'), sort: 'code', cell: ({ code }) => <bdi>{code}</bdi> },
          {
            label: table('state'),
            cell: ({ state }) => <Badge tone={state === 'running' ? 'success' : 'plain'}>{t(state)}</Badge>,
          },
          { label: t('discount'), cell: words.offer },
          { label: t('ends'), onCard: 'hidden', cell: ({ endsAt }) => endsAt && format.moment(endsAt) },
          { label: t('uses'), sort: 'uses', ...amount, cell: words.uses },
          { label: t('cost'), sort: 'cost', ...amount, cell: ({ cost }) => format.pounds(cost) },
        ]}
        keyOf={({ id }) => id}
        linkOf={({ id }) => paths.admin.coupons(id)}
      />
    </>
  );
}

export function NewCouponLink() {
  return (
    <ButtonLink icon={Plus} to={paths.admin.coupons('new')}>
      {useCouponAdminTexts()('add')}
    </ButtonLink>
  );
}
