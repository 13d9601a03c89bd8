// Workers by hours. On a phone the same list is cards, each with its worker's visits in order.
import { type CSSProperties, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Board } from '../../../../contract/api/dispatch/board.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { hoursInto, hourStarts } from './day-scale.ts';
import { useBoardTexts } from './texts.ts';
import { type Proposal, WorkerRow } from './WorkerRow.tsx';

/** A day other than today opens on its first visit, or else here. */
const MORNING_HOUR = 8;
/** This many hours are in view before now, or before a proposal. */
const HOURS_BEHIND = 3;

function scrollToHour(frame: HTMLElement | null, hour: number) {
  const labels = frame?.querySelectorAll('time');
  const label = labels?.[Math.max(0, Math.floor(hour))];
  // Offsets run leftwards in Arabic, and so does scrolling.
  frame?.scrollTo({ left: (label?.offsetLeft ?? 0) - (labels?.[0]?.offsetLeft ?? 0) });
}

export function Timetable({ board, proposal }: { board: Board; proposal?: Proposal }) {
  const t = useBoardTexts();
  const format = useFormat();
  const now = useNow().toISOString();
  const hours = hourStarts(board);
  const isToday = board.startsAt <= now && now < board.endsAt;
  const hoursPassed = hoursInto(board, now);

  const frame = useRef<HTMLElement>(null);
  const scrollToOpeningHour = useEffectEvent(() => {
    const starts = board.items.flatMap(({ visits }) => visits.map(({ startsAt }) => hoursInto(board, startsAt)));
    const first = starts.length > 0 ? Math.min(...starts) : MORNING_HOUR;
    scrollToHour(frame.current, isToday ? hoursPassed - HOURS_BEHIND : first);
  });
  const workerLabel = t('worker');
  // A change of language turns the table round.
  useLayoutEffect(() => scrollToOpeningHour(), [board.day, workerLabel]);
  // A proposal's worker has the first row.
  useLayoutEffect(() => {
    if (proposal?.requestId) frame.current?.scrollTo({ top: 0 });
  }, [proposal?.requestId]);
  // The hours move only for a risk that the clerk chose, never for one that came to the top of the list.
  const chosenHour = proposal?.isChosen ? Math.floor(hoursInto(board, proposal.startsAt)) : undefined;
  useLayoutEffect(() => {
    if (chosenHour !== undefined) scrollToHour(frame.current, chosenHour - HOURS_BEHIND);
  }, [chosenHour]);

  return (
    <section
      ref={frame}
      aria-label={t('timetable')}
      style={{ '--hours': hours.length, '--now': hoursPassed } as CSSProperties}
      className="min-h-0 [scrollbar-width:thin] [--hour:4.5rem] [--names:10rem] md:scroll-ps-(--names) md:scroll-pt-10 md:overflow-auto md:card md:max-lg:max-h-[70dvh]"
    >
      <div className="relative isolate md:w-[calc(var(--names)+var(--hours)*var(--hour))]">
        <div aria-hidden className="sticky top-0 z-30 flex h-10 border-b bg-white text-xs text-muted max-md:hidden">
          <span className="sticky start-0 z-10 flex w-(--names) items-center bg-white px-3 font-bold">
            {workerLabel}
          </span>
          {hours.map((start, hour) => (
            <time key={start} dateTime={start} className="flex w-(--hour) items-center ps-1 leading-none">
              {!(isToday && Math.abs(hour + 0.25 - hoursPassed) < 0.8) && format.time(start).replace(':00', '')}
            </time>
          ))}
          {isToday && (
            <span className="absolute start-[calc(var(--names)+clamp(0.5,var(--now),var(--hours)-0.5)*var(--hour))] top-2 flex w-0 justify-center">
              <span className="rounded-full bg-petrol-900 px-2 py-0.5 font-bold whitespace-nowrap text-white">
                {format.time(now)}
              </span>
            </span>
          )}
        </div>
        {isToday && (
          <div className="absolute inset-y-0 start-(--names) w-[calc(var(--now)*var(--hour))] bg-sand-50 max-md:hidden">
            <div className="absolute inset-y-0 end-0 z-1 w-0.5 bg-petrol-900" />
          </div>
        )}
        <ul className="max-md:grid max-md:grid-cols-1 max-md:gap-3 md:divide-y">
          {board.items.map((worker) => (
            <WorkerRow
              key={worker.id}
              day={board}
              worker={worker}
              proposal={proposal?.workerId === worker.id ? proposal : undefined}
            />
          ))}
        </ul>
      </div>
    </section>
  );
}
