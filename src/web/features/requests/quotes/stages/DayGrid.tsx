import clsx from 'clsx';
import { Lock } from 'lucide-react';
import { addDays, DAY, weekStart } from '../../../../../contract/rules/cairo-time.ts';
import { isWorkingDay, type ProjectDays, workedDaysIn } from '../../../../../contract/rules/projects/stage-days.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { Fact } from '../../../../ui/Text.tsx';
import type { Stage } from './plan.ts';
import { useStageTexts } from './texts.ts';

const MOST_WEEKS = 8;
const WEEKS_BEFORE = 2;

interface Props {
  stages: Stage[];
  /** When the customer would like to start. Firm work since then shows why the stages start later. */
  earliest: string;
  days: ProjectDays;
}

/** The weeks of the work, with each stage's number on its days, and a lock on those that are booked already. */
export function DayGrid({ stages, earliest, days }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const dates = stages.flatMap(({ from, to }) => [from, to]).toSorted();
  const [start = earliest, end = earliest] = [dates[0], dates.at(-1)];
  const since = addDays(start, -7 * WEEKS_BEFORE);
  const first = weekStart(days.takenDays.find((day) => day >= earliest && day >= since && day < start) ?? start);
  const weeks = Math.min(Math.floor((Date.parse(end) - Date.parse(first)) / DAY / 7) + 1, MOST_WEEKS);
  const shown = Array.from({ length: weeks * 7 }, (_, index) => addDays(first, index));
  const numbers = new Map(stages.flatMap((stage, index) => workedDaysIn(stage, days).map((day) => [day, index + 1])));
  const taken = shown.filter((day) => days.takenDays.includes(day));

  return (
    <div className="flex flex-col gap-2 card p-2">
      {/* The list of stages, and the line below, say the same in words. */}
      <div aria-hidden className="grid grid-cols-7 gap-1 text-center text-xs">
        {shown.slice(0, 7).map((day) => (
          <span key={day} className="truncate text-[11px] text-muted">
            {format.weekday(day, 'short')}
          </span>
        ))}
        {shown.map((day) => {
          const number = numbers.get(day);
          const isTaken = taken.includes(day);
          return (
            <span
              key={day}
              className={clsx(
                'flex h-11 flex-col items-center rounded-lg pt-0.5',
                isTaken
                  ? 'bg-danger-100 text-danger'
                  : number
                    ? 'bg-petrol-100 font-bold text-petrol-700'
                    : ['text-muted', !isWorkingDay(day, days) && 'bg-sand-100'],
              )}
            >
              {Number(day.slice(8))}
              {isTaken ? <Lock size={16} /> : number && <StageNumber number={number} className="size-4.5" />}
            </span>
          );
        })}
      </div>
      {taken.length > 0 && (
        <Fact icon={Lock}>{t('takenDays', { days: format.list(taken.map(format.shortDate)) })}</Fact>
      )}
    </div>
  );
}

export function StageNumber({ number, className }: { number: number; className: string }) {
  return (
    <span className={clsx('grid flex-none place-content-center rounded-full bg-petrol-700 text-white', className)}>
      {number}
    </span>
  );
}
