import { X } from 'lucide-react';
import { useState } from 'react';
import { addDays, cairoDay, isDay, weekStart } from '../../../../contract/rules/cairo-time.ts';
import { weekdayOf } from '../../../../contract/rules/week.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { TextField } from '../../../ui/forms/Field.tsx';
import { useScheduleTexts } from './texts.ts';

/** The days of any one week, from Saturday, for their names. */
const WEEK = Array.from({ length: 7 }, (_, index) => addDays(weekStart('2000-01-01'), index));

export const dayOfWeekday = (weekday: number) => WEEK.find((day) => weekdayOf(day) === weekday) ?? '';

interface WeekdaysProps {
  weekdays: number[];
  error: string | undefined;
  onChange: (weekdays: number[]) => void;
}

export function WeekdaysField({ weekdays, error, onChange }: WeekdaysProps) {
  const t = useScheduleTexts();
  const format = useFormat();
  const toggle = (weekday: number, isOn: boolean) =>
    onChange([...weekdays.filter((other) => other !== weekday), ...(isOn ? [weekday] : [])].sort((a, b) => a - b));
  return (
    <ChoiceGroup label={t('weekdays')} isLabelHidden error={error} className="grid-cols-4 md:grid-cols-7">
      {WEEK.map((day) => (
        <Choice
          key={day}
          type="checkbox"
          checked={weekdays.includes(weekdayOf(day))}
          onChange={({ target }) => toggle(weekdayOf(day), target.checked)}
          className="px-0! not-has-checked:bg-sand-100 not-has-checked:text-muted"
        >
          {format.weekday(day, 'short')}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

export function ClosedDaysField({ days, onChange }: { days: string[]; onChange: (days: string[]) => void }) {
  const t = useScheduleTexts();
  const format = useFormat();
  const today = cairoDay(now());
  const [typed, setTyped] = useState('');

  // A date that is being typed passes through years such as 0002, which are no day of ours.
  function take(day: string): void {
    const isWhole = isDay(day) && day >= today;
    setTyped(isWhole ? '' : day);
    if (isWhole && !days.includes(day)) onChange([...days, day].sort());
  }

  return (
    <div className="flex flex-col gap-2">
      <TextField
        type="date"
        label={t('addClosedDay')}
        min={today}
        value={typed}
        onChange={({ target }) => take(target.value)}
      />
      <ul aria-label={t('closedDays')} className="flex flex-wrap gap-2 empty:hidden">
        {days.map((day) => (
          <li key={day} className="flex items-center rounded-control bg-amber-100 ps-3 text-sm font-bold">
            {format.weekdayAndDate(day)}
            <IconButton
              icon={X}
              label={t('reopen', { day: format.weekdayAndDate(day) })}
              onClick={() => onChange(days.filter((other) => other !== day))}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
