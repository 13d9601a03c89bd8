import { CalendarDays } from 'lucide-react';
import { useState } from 'react';
import { addDays, cairoDay } from '../../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import { now } from '../../../../i18n/clock.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { Choice, ChoiceGroup } from '../../../../ui/forms/Choice.tsx';
import { TextField } from '../../../../ui/forms/Field.tsx';
import { Step } from '../../../../ui/forms/Step.tsx';
import { useSlotTexts } from '../../../jobs/visits/texts.ts';
import type { RequestFormState } from '../request-form.ts';
import { useProjectFormTexts } from './texts.ts';

const waits = [1, 7, 30] as const;

const tile = 'min-h-16! flex-col flex-nowrap! px-0.5! max-sm:text-xs';

/** A project's wished-for start is a day. The form keeps an hour too, unseen, since every request has one. */
export function StartFields({
  number,
  state: { values, set, errorOf, form },
}: {
  number: number;
  state: RequestFormState;
}) {
  const t = useProjectFormTexts();
  const slot = useSlotTexts();
  const format = useFormat();
  const [today] = useState(() => cairoDay(now()));
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !waits.some((wait) => addDays(today, wait) === values.serviceDate);
  const error = errorOf('serviceDate') ?? errorOf('preferredTime');

  function choose(day: string, isTyped: boolean): void {
    setWantsOther(isTyped);
    set('serviceDate', day);
    form.clearErrors('preferredTime');
  }

  return (
    <Step number={number} title={t('start')}>
      <ChoiceGroup label={t('start')} isLabelHidden error={isOther ? undefined : error} className="grid-cols-4">
        {waits.map((wait) => {
          const day = addDays(today, wait);
          return (
            <Choice
              key={wait}
              name="start"
              className={tile}
              checked={!isOther && values.serviceDate === day}
              onChange={() => choose(day, false)}
            >
              {t(`in${wait}`)}
              <span className="text-xs font-medium">{format.shortDate(day)}</span>
            </Choice>
          );
        })}
        <Choice name="start" className={tile} checked={isOther} onChange={() => setWantsOther(true)}>
          <CalendarDays size={20} />
          {slot('otherDay')}
        </Choice>
      </ChoiceGroup>
      {isOther && (
        <TextField
          type="date"
          label={slot('pickDate')}
          min={addDays(today, 1)}
          max={addDays(today, limits.daysAhead)}
          value={values.serviceDate}
          error={error}
          onChange={({ target }) => choose(target.value, true)}
        />
      )}
      <p className="text-sm text-muted">{t('startHint', { days: limits.projectOpenDays })}</p>
    </Step>
  );
}
