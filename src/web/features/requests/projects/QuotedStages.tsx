import type { QuotedStage } from '../../../../contract/api/projects/quotes.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Money, UserText } from '../../../ui/Text.tsx';
import { useProjectTexts } from './texts.ts';

export function useDaysText() {
  const t = useProjectTexts();
  const { date } = useFormat();
  return ({ from, to }: { from: string; to: string }) =>
    from === to ? date(from) : t('fromTo', { from: date(from), to: date(to) });
}

export function QuotedStages({ stages }: { stages: QuotedStage[] }) {
  const t = useProjectTexts();
  const daysOf = useDaysText();
  if (stages.length === 0) return null;
  return (
    <div className="flex flex-col gap-1.5">
      <p className="text-sm font-bold">{t('stages')}</p>
      <ol className="flex flex-col gap-1.5">
        {stages.map((stage, index) => (
          <li key={index} className="flex items-center gap-2.5 text-sm">
            <span
              aria-hidden
              className="grid size-7 flex-none place-items-center rounded-full bg-petrol-100 font-bold text-petrol-700"
            >
              {index + 1}
            </span>
            <span className="min-w-0 flex-1">
              <UserText>{stage.title}</UserText>
              <span className="block text-xs text-muted">{daysOf(stage)}</span>
            </span>
            <Money amount={stage.amount} className="text-base" />
          </li>
        ))}
      </ol>
      <p className="text-xs text-muted">{t('paidByStage', { days: limits.daysToAnswer })}</p>
    </div>
  );
}
