import { CalendarDays, Minus, Plus } from 'lucide-react';
import { addDays, cairoDay, isDay } from '../../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import { freeDayFrom, type ProjectDays } from '../../../../../contract/rules/projects/stage-days.ts';
import { now } from '../../../../i18n/clock.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { IconButton } from '../../../../ui/Button.tsx';
import { useStageTexts } from './texts.ts';

interface Props {
  start: string;
  /** Whether the first stage fits if it starts on this day. */
  canStartOn: (day: string) => boolean;
  days: ProjectDays;
  onChange: (start: string) => void;
}

/** Steps through the days on which the work could start. A tap on the day opens the phone's own calendar. */
export function StartField({ start, canStartOn, days, onChange }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const today = cairoDay(now());
  const furthest = addDays(today, limits.daysAhead);
  let earlier = start;
  do earlier = freeDayFrom(addDays(earlier, -1), days, -1);
  while (earlier >= today && !canStartOn(earlier));

  return (
    <div className="flex items-center rounded-control bg-petrol-100 text-petrol-700 ltr:flex-row-reverse">
      <IconButton icon={Plus} label={t('later')} onClick={() => onChange(start < today ? today : addDays(start, 1))} />
      <label className="relative min-w-0 flex-1 rounded-control py-1 text-center has-focus-visible:focus-ring">
        <span className="block text-xs">{t('start')}</span>
        <span aria-hidden className="flex items-center justify-center gap-1.5 font-extrabold">
          <CalendarDays size={18} />
          {format.weekdayAndDate(start)}
        </span>
        <input
          type="date"
          min={today}
          max={furthest}
          value={start}
          onClick={({ currentTarget }) => currentTarget.showPicker()}
          onChange={({ target: { value } }) => isDay(value) && value >= today && value <= furthest && onChange(value)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </label>
      <IconButton
        icon={Minus}
        label={t('earlier')}
        disabled={earlier < today}
        onClick={() => onChange(earlier)}
        className="disabled:opacity-30"
      />
    </div>
  );
}
