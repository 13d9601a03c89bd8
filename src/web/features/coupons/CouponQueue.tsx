import clsx from 'clsx';
import { Plus, TicketPercent, Wrench } from 'lucide-react';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { usePaged } from '../../platform/queries.ts';
import { useSearchParam } from '../../platform/search-params.ts';
import { QueueItem, QueueList } from '../../shared/console/Queue.tsx';
import { tones } from '../../ui/Badge.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { SearchField } from '../../ui/forms/SearchField.tsx';
import { useCouponWords } from './coupon-words.ts';
import { useCouponAdminTexts } from './texts.ts';

const icons = { goods: TicketPercent, menuJobs: Wrench };

export function CouponQueue() {
  const t = useCouponAdminTexts();
  const words = useCouponWords();
  const format = useFormat();
  const [q, setQ] = useSearchParam('q');
  const coupons = usePaged('GET /api/admin/coupons', { query: { q } });

  return (
    <>
      <ButtonLink icon={Plus} to={paths.admin.coupons('new')}>
        {t('add')}
      </ButtonLink>
      <SearchField label={t('search')} value={q} onSearch={setQ} />
      <QueueList query={coupons}>
        {(coupon) => {
          const Icon = icons[coupon.purpose];
          const isRunning = coupon.state === 'running';
          return (
            <QueueItem
              key={coupon.id}
              to={paths.admin.coupons(coupon.id)}
              lead={<Icon className={clsx('size-11 rounded-control p-2.5', isRunning ? tones.success : tones.plain)} />}
              title={coupon.code}
              detail={format.list([t(coupon.state), words.offer(coupon)])}
              age={t('usage', { uses: words.uses(coupon), cost: format.pounds(coupon.cost) })}
            />
          );
        }}
      </QueueList>
    </>
  );
}
