import { Table } from 'lucide-react';
import type { Measures, Step, Trends as Figures } from '../../../contract/api/dashboard/dashboard.ts';
import { percent, useFormat } from '../../i18n/format.ts';
import { useApi } from '../../platform/queries.ts';
import { useChosenParam } from '../../platform/search-params.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Filter } from '../../ui/forms/Choice.tsx';
import { Section } from '../../ui/Page.tsx';
import { Loaded, Skeleton } from '../../ui/States.tsx';
import { BarChart } from './BarChart.tsx';
import { useDashboardTexts } from './texts.ts';

const steps = ['week', 'day', 'month'] as const;
const usualMeasures = ['requests', 'fillPercent', 'minutesToFirstOffer', 'sales', 'labour', 'commission'] as const;
const layout = 'grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3';

export function Trends() {
  const t = useDashboardTexts();
  const [step, setStep] = useChosenParam('step', steps);
  return (
    <Section title={t('trends')}>
      <Filter
        label={t('period')}
        options={(['day', 'week', 'month'] as const).map((value) => ({ value, label: t(value) }))}
        value={step}
        onChange={setStep}
        className="max-w-sm grid-cols-3"
      />
      <Loaded
        query={useApi('GET /api/admin/trends', { query: { step } })}
        skeleton={<Skeleton count={6} shape="h-56 rounded-card" className={layout} />}
      >
        {(figures) => <Charts step={step} {...figures} />}
      </Loaded>
    </Section>
  );
}

function Charts({ step, total, periods }: Figures & { step: Step }) {
  const t = useDashboardTexts();
  const format = useFormat();

  const measures = total.couponCredit > 0 ? ([...usualMeasures, 'couponCredit'] as const) : usualMeasures;

  function labelOf(firstDay: string): string {
    if (step === 'month') return format.month(firstDay.slice(0, 7));
    return step === 'week' ? t('weekOf', { day: format.shortDate(firstDay) }) : format.shortDate(firstDay);
  }

  function show(measure: keyof Measures, { [measure]: value }: Measures): string {
    if (value === null) return '–';
    if (measure === 'requests') return String(value);
    if (measure === 'fillPercent') return percent(value);
    if (measure !== 'minutesToFirstOffer') return format.pounds(value);
    return value < 120 ? t('minutes', { number: Math.round(value) }) : t('hours', { number: Math.round(value / 60) });
  }

  return (
    <>
      <div className={layout}>
        {measures.map((measure) => (
          <article key={measure} className="flex flex-col card p-4">
            <h3 className="text-sm">{t(measure)}</h3>
            <p className="text-2xl font-extrabold text-petrol-700">{show(measure, total)}</p>
            <p className="mb-3 text-xs text-muted">{t(`${measure}How`)}</p>
            <BarChart
              top={measure === 'fillPercent' ? 100 : undefined}
              bars={periods.map((period) => ({
                label: labelOf(period.firstDay),
                value: period[measure],
                shown: show(measure, period),
              }))}
            />
          </article>
        ))}
      </div>
      <Disclosure icon={Table} title={t('asTable')}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A keyboard must be able to scroll it. */}
        <div role="group" aria-label={t('asTable')} tabIndex={0} className="overflow-x-auto">
          <table className="w-full text-sm whitespace-nowrap [&_:is(td,th)]:p-2 [&_th]:text-start">
            <thead>
              <tr>
                <th scope="col">{t('period')}</th>
                {measures.map((measure) => (
                  <th key={measure} scope="col">
                    {t(measure)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {periods.toReversed().map((period) => (
                <tr key={period.firstDay} className="border-t">
                  <th scope="row">{labelOf(period.firstDay)}</th>
                  {measures.map((measure) => (
                    <td key={measure}>{show(measure, period)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Disclosure>
    </>
  );
}
