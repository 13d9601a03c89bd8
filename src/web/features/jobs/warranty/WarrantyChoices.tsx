import type { ComponentProps } from 'react';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { useBillTexts } from '../bill/texts.ts';

const USUAL_DAYS = [0, 7, 30, 90];

/** `given` is an offer's own number, which need not be a usual one. `chosen` is for use outside a form. */
export function WarrantyChoices({
  usual = USUAL_DAYS,
  given = 0,
  chosen,
  ...input
}: ComponentProps<typeof Choice> & { usual?: number[]; given?: number; chosen?: string }) {
  const t = useBillTexts();
  return (
    <ChoiceGroup label={t('warranty')} error={input.error} className="auto-cols-fr grid-flow-col">
      {[...new Set([...usual, given])].map((count) => (
        <Choice
          key={count}
          value={count}
          checked={chosen === undefined ? undefined : chosen === String(count)}
          {...input}
        >
          {count === 0 ? t('noWarranty') : t('days', { count })}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}
