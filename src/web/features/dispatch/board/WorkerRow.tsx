import clsx from 'clsx';
import type { CSSProperties } from 'react';
import { Link } from 'react-router';
import type { BoardVisit, BoardWorker } from '../../../../contract/api/dispatch/board.ts';
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useDuration } from '../../../i18n/duration.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { gapsAround, hoursInto, inLanes, overlap, type Span } from './day-scale.ts';
import { useBoardTexts } from './texts.ts';
import { type VisitLook, visitLooks } from './visit-looks.ts';

type Block = Omit<BoardVisit, 'state'> & { state: VisitLook };
export type Proposal = Block & { workerId: string; isChosen: boolean };

/** From 768 px, puts an element at the place that `placeOf` gives it. */
const placed =
  'md:absolute md:start-[calc(var(--from)*var(--hour)+2px)] md:w-[calc(var(--length)*var(--hour)-4px)] rounded-[10px]';

function placeOf(day: Span, { startsAt, endsAt }: Span, lane = 0) {
  const from = hoursInto(day, startsAt);
  return { '--from': from, '--length': hoursInto(day, endsAt) - from, '--lane': lane } as CSSProperties;
}

export function WorkerRow({ day, worker, proposal }: { day: Span; worker: BoardWorker; proposal?: Proposal }) {
  const t = useBoardTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const blocks = inLanes<Block>(proposal ? [...worker.visits, proposal] : worker.visits);
  const lanes = Math.max(0, ...blocks.map(({ lane }) => lane)) + 1;
  const shifts = worker.hours?.map(({ startsAt, endsAt }) => `${format.time(startsAt)} – ${format.time(endsAt)}`);

  return (
    <li className="relative flex max-md:flex-col max-md:gap-2 max-md:card max-md:p-3">
      <div className="start-0 z-20 flex flex-none items-center gap-2 bg-white md:sticky md:w-(--names) md:border-e md:px-2">
        <Avatar name={worker.name} photo={worker.profileImage} size="tiny" />
        <div className="min-w-0 text-xs text-muted">
          <h3 className="flex text-sm text-ink">
            <Link to={paths.admin.people(worker.id)} dir="auto" className="truncate -outline-offset-2! hover:underline">
              {worker.name}
            </Link>
          </h3>
          <p className="truncate">{format.list(worker.serviceIds.map((id) => serviceOf(id).name))}</p>
          <p className="md:sr-only">
            {shifts?.length ? t('works', { hours: format.list(shifts) }) : t(shifts ? 'dayOff' : 'noHours')}
          </p>
        </div>
      </div>
      <div
        style={{ '--lanes': lanes } as CSSProperties}
        className="relative flex flex-1 flex-col gap-2 empty:hidden md:block! md:h-[calc(var(--lanes)*3.5rem+0.625rem)] md:bg-[linear-gradient(to_right,var(--color-sand-200)_1px,transparent_1px)] md:bg-size-[var(--hour)]"
      >
        {worker.hours &&
          gapsAround(day, worker.hours).map((gap) => (
            <div
              key={gap.startsAt}
              aria-hidden
              style={placeOf(day, gap)}
              className={clsx(placed, 'inset-y-2 flex items-center overflow-clip bg-sand-100 max-md:hidden')}
            >
              {/* A visit would cover part of the words. */}
              {!blocks.some((block) => overlap(block, gap)) && (
                <span className="sticky start-(--names) z-2 truncate bg-sand-100 px-2 text-xs font-bold text-muted">
                  {t(shifts?.length ? 'off' : 'dayOff')}
                </span>
              )}
            </div>
          ))}
        {blocks.map((block) => (
          <VisitLink key={`${block.requestId} ${block.state}`} visit={block} style={placeOf(day, block, block.lane)} />
        ))}
      </div>
    </li>
  );
}

function VisitLink({ visit, style }: { visit: Block; style: CSSProperties }) {
  const t = useBoardTexts();
  const format = useFormat();
  const duration = useDuration();
  const serviceOf = useServiceOf();
  const minutesLate = Math.floor((useNow().getTime() - Date.parse(visit.expectedAt)) / MINUTE);
  const { Icon, style: look } = visitLooks[visit.state];

  const work = visit.description || serviceOf(visit.serviceId).name;
  const detail =
    visit.state === 'late' && minutesLate > 0 ? t('lateBy', { time: duration(minutesLate) }) : visit.areaName;
  const when = format.list([`${format.time(visit.startsAt)} – ${format.time(visit.endsAt)}`, t(visit.state)]);
  return (
    <Link
      to={paths.admin.request(visit.requestId)}
      title={[work, visit.areaName, when].join('\n')}
      style={style}
      className={clsx(
        placed,
        look,
        'flex min-w-7 overflow-clip text-xs hover:brightness-95 max-md:py-1.5 md:top-[calc(var(--lane)*3.5rem+0.5rem)] md:z-2 md:h-12.5 md:focus-visible:z-10',
      )}
    >
      {/* It stays in view while the start of a long visit scrolls under the names. */}
      <span className="start-(--names) flex min-w-0 flex-col justify-center px-1.5 max-md:px-3 md:sticky">
        <span className="flex gap-1 font-bold max-md:text-sm">
          {visit.state === 'proposed' && <span className="flex-none">{t('proposedPrefix')}</span>}
          <bdi className="truncate">{work}</bdi>
        </span>
        <span className="flex items-center gap-1">
          <Icon size={14} />
          <bdi className="truncate">{detail}</bdi>
        </span>
        <span className="md:sr-only">{when}</span>
      </span>
    </Link>
  );
}
