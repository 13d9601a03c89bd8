import clsx from 'clsx';
import type { Bill } from '../../../../contract/api/jobs/bill.ts';
import type { Stage, Staging } from '../../../../contract/api/projects/stages.ts';
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Money } from '../../../ui/Text.tsx';
import { isPaidUpTo } from './stage-states.ts';
import { useStageTexts } from './texts.ts';

/** What is paid and what is left, over a bar with a part for each stage: white if paid, and amber if due. */
export function MoneyPanel({ bill, stages, staging }: { bill: Bill; stages: Stage[]; staging: Staging }) {
  const t = useStageTexts();
  const format = useFormat();
  const amount = format.pounds(bill.agreed);
  // A day that is worked until midnight ends on the next.
  const lastDay = after(new Date(staging.endsAt), -MINUTE).toISOString();

  return (
    <section aria-label={t('money')} className="flex flex-col gap-2 rounded-card bg-petrol-700 lattice p-4 on-dark">
      <dl className="flex justify-between gap-4">
        <div>
          <dt className="text-sm text-petrol-200">{t('paid')}</dt>
          <dd>
            <Money amount={bill.paid} className="text-2xl" />
          </dd>
        </div>
        <div className="text-end">
          <dt className="text-sm text-petrol-200">{t('left')}</dt>
          <dd className="text-amber-400">
            <Money amount={bill.remaining} className="text-2xl" />
          </dd>
        </div>
      </dl>
      <div aria-hidden className="flex gap-1">
        {stages.map(({ id, amount: share, status }, index) => (
          <span
            key={id}
            style={{ flexGrow: share }}
            className={clsx(
              'h-2.5 min-w-2.5 basis-0 rounded-full',
              status !== 'accepted' ? 'border-2' : isPaidUpTo(stages, index, bill.paid) ? 'bg-white' : 'bg-amber-400',
              status === 'dropped' ? 'border-dashed border-petrol-200' : 'border-amber-400',
            )}
          />
        ))}
      </div>
      <div className="text-sm text-petrol-200">
        <p>
          {staging.isStopped
            ? t('stoppedAt', { amount })
            : t('agreedOver', { amount, stages: t('stageCount', { count: stages.length }) })}
        </p>
        {!bill.completedAt && <p>{t('lastDay', { day: format.weekdayAndDate(lastDay) })}</p>}
        {bill.due > 0 && <p className="font-bold text-white">{t('dueNow', { amount: format.pounds(bill.due) })}</p>}
      </div>
    </section>
  );
}
