import clsx from 'clsx';
import { CalendarClock, ChevronDown, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { DayVisit, WorkerDay as Day } from '../../../../contract/api/requests/agenda.ts';
import { addDays, cairoDay, isDay } from '../../../../contract/rules/cairo-time.ts';
import { now, useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { later } from '../../../platform/later.tsx';
import { useApi } from '../../../platform/queries.ts';
import { useSearchParam } from '../../../platform/search-params.ts';
import { Button } from '../../../ui/Button.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { Money } from '../../../ui/Text.tsx';
import { workerDayCall } from '../calls.ts';
import { useAgendaTexts } from './texts.ts';
import { VisitRow } from './VisitRow.tsx';

const AssignedToYou = later(async () => (await import('../assignments/AssignedToYou.tsx')).AssignedToYou);

/** The latest come first. A worker who never reports finishing has many, and they would bury the new jobs. */
const OVERDUE_AT_FIRST = 2;

export function useWorkerDay(date?: string, enabled = true) {
  return useApi(...workerDayCall(date), { refetchInterval: pollInterval, enabled });
}

/** Today's visits, or those of the later day that the address names. */
export function WorkerDay() {
  const t = useAgendaTexts();
  const format = useFormat();
  const today = cairoDay(useNow());
  const [asked, setAsked] = useSearchParam('day');
  const date = isDay(asked) && asked > today ? asked : undefined;
  const [todays, shown] = [useWorkerDay(), useWorkerDay(date)];

  const readNewDay = useEffectEvent((day: string) => todays.data && todays.data.today < day && todays.refetch());
  useEffect(() => void readNewDay(today), [today]);

  const daysAhead = todays.data?.daysAhead ?? [];
  const [following] = daysAhead;
  return (
    <section className="flex min-w-0 flex-col gap-2">
      {todays.data?.assigned.map((request) => (
        <AssignedToYou key={request.id} request={request} />
      ))}
      {date && (
        <Days
          days={[{ date: today }, ...daysAhead]}
          chosen={date}
          onChoose={(day) => setAsked(day > today ? day : '')}
        />
      )}
      <Loaded query={shown} skeleton={<Skeleton count={1} shape="h-12 rounded-card" />}>
        {(day) => <Visits day={day} today={today} />}
      </Loaded>
      {!date && following && (
        <Button
          variant="quiet"
          icon={CalendarClock}
          onwardIcon={ChevronRight}
          onClick={() => {
            setAsked(following.date);
            scrollTo(0, 0);
          }}
        >
          {t(following.date === addDays(today, 1) ? 'seeTomorrow' : 'seeDay', {
            day: `${format.dayName(following.date)} ${format.shortDate(following.date)}`,
            visits: t('visits', following),
          })}
        </Button>
      )}
    </section>
  );
}

function Visits({ day: { date, visits, overdue, total, ...day }, today }: { day: Day; today: string }) {
  const t = useAgendaTexts();
  const format = useFormat();
  const count = visits.length > 0 ? t('visits', { count: visits.length }) : t('noVisits');
  const titles = { [today]: 'visitsToday', [addDays(today, 1)]: 'visitsTomorrow' } as const;
  const title = titles[date];
  const next = date === day.today ? findNext(visits, overdue) : undefined;

  return (
    <>
      <div className="flex items-baseline justify-between gap-3">
        <div>
          <h2 className="text-lg">{title ? t(title, { visits: count }) : count}</h2>
          <p className="text-sm text-muted">{format.weekdayAndDate(date)}</p>
        </div>
        {total > 0 && (
          <p className="text-petrol-700">
            <span className="sr-only">{t('dayTotal')} </span>
            <Money amount={total} className="text-xl" />
          </p>
        )}
      </div>
      <ol className="flex flex-col gap-2 empty:hidden">
        {visits.map((visit) => (
          <VisitRow key={visit.id} visit={visit} isNext={visit === next} />
        ))}
      </ol>
      {overdue.length > 0 && <Overdue visits={overdue} next={next} />}
    </>
  );
}

function Overdue({ visits, next }: { visits: DayVisit[]; next: DayVisit | undefined }) {
  const t = useAgendaTexts();
  const [showsAll, setShowsAll] = useState(false);
  const shown = visits.toReversed().slice(0, showsAll ? undefined : OVERDUE_AT_FIRST);
  return (
    <>
      <h3 className="mt-2 text-amber-800">{t('overdueTitle')}</h3>
      <ol className="flex flex-col gap-2">
        {shown.map((visit) => (
          <VisitRow key={visit.id} visit={visit} isNext={visit === next} isOverdue />
        ))}
      </ol>
      {shown.length < visits.length && (
        <Button variant="quiet" icon={ChevronDown} onClick={() => setShowsAll(true)}>
          {t('showRest', { count: visits.length - shown.length })}
        </Button>
      )}
    </>
  );
}

/** The latest visit that the worker has begun, or else the first that is left. Last night's may still be running. */
function findNext(visits: DayVisit[], overdue: DayVisit[]): DayVisit | undefined {
  const running = overdue.filter(({ endsAt }) => new Date(endsAt) > now());
  const left = [...running, ...visits].filter(({ isDone }) => !isDone);
  return left.findLast(({ progress }) => progress !== 'booked') ?? left[0];
}

interface DaysProps {
  days: { date: string }[];
  chosen: string;
  onChoose: (date: string) => void;
}

function Days({ days, chosen, onChoose }: DaysProps) {
  const t = useAgendaTexts();
  const format = useFormat();
  return (
    <nav aria-label={t('days')} className="-m-1 flex gap-2 overflow-x-auto p-1">
      {days.map(({ date }) => (
        <button
          key={date}
          type="button"
          aria-current={date === chosen && 'date'}
          onClick={() => onChoose(date)}
          className={clsx(
            'flex min-h-14 min-w-20 flex-none flex-col items-center justify-center rounded-control px-2 text-sm leading-snug',
            date === chosen ? 'border-2 border-petrol-700 bg-petrol-100' : 'border border-field bg-white',
          )}
        >
          <b>{format.dayName(date)}</b> {format.shortDate(date)}
        </button>
      ))}
    </nav>
  );
}
