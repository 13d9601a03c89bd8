import clsx from 'clsx';
import { CalendarCheck, Check, House, Motorbike, Wrench } from 'lucide-react';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import type { Progress } from '../../../../contract/rules/lifecycles/job.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { isAwaited } from './phase.ts';
import { useVisitTexts } from './visit-texts.ts';

const icons = { booked: CalendarCheck, onTheWay: Motorbike, arrived: Wrench, finished: Check };

const ownTexts = {
  booked: 'ownBooked',
  runningLate: 'ownRunningLate',
  onTheWay: 'ownOnTheWay',
  arrived: 'ownArrived',
  finished: 'ownFinished',
  arrivesAt: 'ownArrivesAt',
  wasDueAt: 'ownWasDueAt',
} as const;

interface Props {
  visit: { progress: Progress; startsAt: string; arrivesAt: string | null };
  /** The viewer is its worker. */
  isOwn?: boolean;
  isLarge?: boolean;
}

/** The step that a visit is at, and the time that matters there. The marker shows the step, not a position. */
export function VisitTrack({ visit, isOwn, isLarge }: Props) {
  const t = useVisitTexts();
  const format = useFormat();
  const now = useNow();
  const say = (text: keyof typeof ownTexts) => t(isOwn ? ownTexts[text] : text);
  const { progress, startsAt, arrivesAt } = visit;
  const due = new Date(arrivesAt ?? startsAt);
  const isToday = cairoDay(due) === cairoDay(now);
  const time = (isToday && progress === 'onTheWay' ? format.time : format.appointment)(due.toISOString());
  const Icon = icons[progress];

  return (
    <div className="flex flex-col gap-3 rounded-card bg-petrol-900 p-4">
      <p aria-live="polite" className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className={clsx('font-bold', isLarge ? 'text-2xl' : 'text-lg')}>
          {say(progress === 'booked' && arrivesAt ? 'runningLate' : progress)}
        </span>{' '}
        {isAwaited(visit) && (
          <span className={clsx('text-petrol-200', isLarge ? 'text-lg' : 'text-sm')}>
            {arrivesAt ? say(due < now ? 'wasDueAt' : 'arrivesAt') : progress === 'onTheWay' && say('booked')}{' '}
            <time
              dateTime={due.toISOString()}
              className={clsx('font-extrabold text-amber-400', isLarge ? 'text-3xl' : 'text-xl')}
            >
              {arrivesAt && isToday ? format.time(arrivesAt) : time}
            </time>
          </span>
        )}
      </p>
      <div aria-hidden className="flex items-center">
        {progress !== 'booked' && (
          <>
            <span className="size-3 rounded-full bg-amber-400" />
            <span className="-mx-1 h-1 flex-1 bg-amber-400" />
          </>
        )}
        <span className="relative rounded-full bg-amber-400 p-2 text-petrol-900">
          <Icon size={20} className={clsx(progress === 'onTheWay' && 'mirrored')} />
        </span>
        {isAwaited(visit) && (
          <>
            <span className="mx-1.5 flex-1 border-t-4 border-dotted border-chart" />
            <span className="rounded-full bg-petrol-700 p-2">
              <House size={20} />
            </span>
          </>
        )}
      </div>
    </div>
  );
}
