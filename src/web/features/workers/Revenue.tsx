import clsx from 'clsx';
import { Camera } from 'lucide-react';
import type { Statistics } from '../../../contract/api/workers/workers.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { LinkRow } from '../../ui/LinkRow.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { Money, Row } from '../../ui/Text.tsx';
import { useStatistics } from './api.ts';
import { useWorkerTexts } from './texts.ts';

const TALLEST_BAR_REM = 4.5;

export function RevenueCard() {
  return (
    <Loaded query={useStatistics()} skeleton={<Skeleton count={1} shape="h-64 rounded-card" />}>
      {(statistics) => <Revenue statistics={statistics} />}
    </Loaded>
  );
}

function Revenue({ statistics: { monthlyRevenue, thisWeek, lastWeek, totalRevenue } }: { statistics: Statistics }) {
  const t = useWorkerTexts();
  const format = useFormat();
  const current = monthlyRevenue.at(-1);
  const highest = Math.max(1, ...monthlyRevenue.map(({ revenue }) => revenue));

  return (
    <section aria-label={t('monthlyRevenue')} className="flex flex-col gap-3 card p-4">
      <div className="flex flex-wrap justify-between gap-x-3">
        {current && (
          <p>
            <span className="block text-sm text-muted">{t('incomeIn', { month: format.month(current.month) })}</span>
            <Money amount={current.revenue} className="text-3xl leading-tight" />
          </p>
        )}
        <dl className="text-xs leading-6">
          <div className="flex justify-between gap-2">
            <dt className="text-muted">{t('thisWeek')}</dt>
            <dd className={clsx('font-bold', thisWeek.revenue > lastWeek.revenue && 'text-success')}>
              {format.pounds(thisWeek.revenue)}
            </dd>
          </div>
          <div className="flex justify-between gap-2">
            <dt className="text-muted">{t('lastWeek')}</dt>
            <dd className="font-bold">{format.pounds(lastWeek.revenue)}</dd>
          </div>
        </dl>
      </div>
      <ol className="grid auto-cols-fr grid-flow-col items-end text-center text-xs text-muted">
        {monthlyRevenue.map((month) => (
          <li key={month.month} className="flex min-w-0 flex-col-reverse items-center">
            {format.month(month.month, 'short')}
            <span
              className={clsx(
                'min-h-0.5 w-3/4 max-w-12 rounded-t-lg',
                month === current ? 'bg-petrol-700' : 'bg-chart',
              )}
              style={{ height: `${(TALLEST_BAR_REM * month.revenue) / highest}rem` }}
            />
            <span className={clsx(month === current && 'font-extrabold text-ink')}>
              {/* There is no room for piastres. */}
              <bdi dir="ltr">
                {!Number.isInteger(month.revenue) && '≈'}
                {formatPounds(Math.round(month.revenue))}
              </bdi>
            </span>
          </li>
        ))}
      </ol>
      <dl className="border-t pt-2">
        <Row label={t('totalRevenue')}>
          <Money amount={totalRevenue} />
        </Row>
      </dl>
    </section>
  );
}

export function StatisticsDetails() {
  const t = useWorkerTexts();
  const { data: statistics } = useStatistics();
  if (!statistics) return null;
  const percent = (value: number | null) => <bdi dir="ltr">{value === null ? '–' : `${value}%`}</bdi>;

  return (
    <div className="flex flex-col gap-3 card p-4">
      <dl className="flex flex-col gap-2">
        <Row label={t('jobsThisWeek')}>{statistics.thisWeek.jobs}</Row>
        <Row label={t('jobsLastWeek')}>{statistics.lastWeek.jobs}</Row>
        <Row label={t('completionRate')}>{percent(statistics.completionPercent)}</Row>
        <Row label={t('uploads')}>{percent(statistics.uploadCompletionPercent)}</Row>
      </dl>
      <p className="border-t pt-3 text-xs text-muted">{t('revenueNote')}</p>
    </div>
  );
}

/** Names what the worker has yet to upload: a photo, the ID, or both. */
export function UploadReminder() {
  const t = useWorkerTexts();
  const percent = useStatistics().data?.uploadCompletionPercent ?? 100;
  if (percent === 100) return null;
  // The ID's two sides come together, so the share says which are missing.
  const missing = percent === 0 ? 'bothMissing' : percent < 50 ? 'idMissing' : 'photoMissing';
  return (
    <LinkRow
      to={paths.workerDetails}
      lead={<Camera size={24} />}
      title={`${t('uploads')} \u2066${percent}%\u2069`}
      detail={t(missing)}
    />
  );
}
