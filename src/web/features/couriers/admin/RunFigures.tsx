import type { Run } from '../../../../contract/api/couriers/runs.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useStopWords } from '../stop-words.ts';
import { useRunTexts } from './texts.ts';

export function RunFigures({ run }: { run: Run }) {
  const t = useRunTexts();
  const format = useFormat();
  const words = useStopWords();
  const { status, stopCount, weightKg, cashToCollect, cashDue, cashHandedIn } = run;
  const figures = [
    [t('stops'), String(stopCount)],
    [t('weight'), weightKg > 0 && words.weight(weightKg)],
    [t(cashDue > 0 ? 'leftToCollect' : 'toCollect'), status !== 'closed' && format.pounds(cashToCollect)],
    [t('cashDue'), status !== 'planned' && format.pounds(cashDue)],
    [t('cashHandedIn'), cashHandedIn !== null && format.pounds(cashHandedIn)],
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-3 card p-4 md:auto-cols-fr md:grid-flow-col md:grid-cols-none print:auto-cols-fr print:grid-flow-col print:grid-cols-none print:p-2 print:shadow-none">
      {figures.map(
        ([label, figure]) =>
          figure && (
            <div key={label}>
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="text-lg font-extrabold">{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
