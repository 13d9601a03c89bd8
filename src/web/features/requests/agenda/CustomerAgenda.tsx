import clsx from 'clsx';
import { CalendarClock, ChevronDown, ChevronRight, MapPinCheck, Motorbike } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { CustomerAgenda as Agenda } from '../../../../contract/api/requests/agenda.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { useApi } from '../../../platform/queries.ts';
import { Button } from '../../../ui/Button.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { customerAgendaCall } from '../calls.ts';
import { RequestPicture } from '../lists/RequestPicture.tsx';
import { useRequestWording } from '../lists/wording.ts';
import { useAgendaTexts } from './texts.ts';

/** With more, the rest of the home page would start below a phone's first screen. */
const SHOWN_AT_FIRST = 2;

const row = 'flex items-center gap-3 px-3 py-2.5 transition hover:brightness-97';

export function useCustomerAgenda() {
  return useApi(...customerAgendaCall, { refetchInterval: pollInterval });
}

/** The next visit, and what waits for the customer. A running urgent call comes before both. */
export function CustomerAgenda({ agenda: { nextVisit, laterVisitCount, waiting, projects } }: { agenda: Agenda }) {
  const t = useAgendaTexts();
  const [showsAll, setShowsAll] = useState(false);
  const calls = waiting.filter(({ reason }) => reason === 'urgentCall');
  const others = waiting.filter(({ reason }) => reason !== 'urgentCall');
  // The button would take the room of the one row that it hid.
  const shown = showsAll || others.length === SHOWN_AT_FIRST + 1 ? others : others.slice(0, SHOWN_AT_FIRST);
  if (!nextVisit && waiting.length + projects.length === 0) return null;

  return (
    <section aria-label={t('agenda')} className="flex flex-col gap-2">
      {calls.map((call) => (
        <Waiting key={call.request.id} {...call} />
      ))}
      {nextVisit && <NextVisit {...nextVisit} laterCount={laterVisitCount} />}
      {shown.map((one) => (
        <Waiting key={one.request.id} {...one} />
      ))}
      {shown.length < others.length && (
        <Button variant="quiet" icon={ChevronDown} onClick={() => setShowsAll(true)}>
          {t('showRest', { count: others.length - shown.length })}
        </Button>
      )}
      {projects.map((request) => (
        <Project key={request.id} request={request} />
      ))}
    </section>
  );
}

const stages = {
  booked: { text: 'nextVisit', Icon: CalendarClock },
  onTheWay: { text: 'onTheWay', Icon: Motorbike },
  arrived: { text: 'arrived', Icon: MapPinCheck },
} as const;

function NextVisit({ request, worker, laterCount }: NonNullable<Agenda['nextVisit']> & { laterCount: number }) {
  const t = useAgendaTexts();
  const format = useFormat();
  const wording = useRequestWording();
  const { progress, arrivesAt } = request;
  const { text, Icon } = stages[progress === 'onTheWay' || progress === 'arrived' ? progress : 'booked'];

  return (
    <div className="card">
      <Link to={paths.request(request.id)} className={clsx(row, 'rounded-card')}>
        <Avatar name={worker.name} photo={worker.profileImage} />
        <span className="min-w-0 flex-1">
          <span className="flex items-center gap-1.5 text-sm font-bold text-petrol-700">
            <Icon size={16} />
            {t(text)}
          </span>
          <span className="block font-bold">
            {arrivesAt && progress !== 'arrived' ? t('dueAt', { time: format.time(arrivesAt) }) : wording.when(request)}
          </span>
          <span className="line-clamp-1 text-sm wrap-anywhere text-muted">
            {format.list([worker.name, wording.title(request)].map((words) => `\u2068${words}\u2069`))}
          </span>
        </span>
        <ChevronRight size={20} className="mirrored" />
      </Link>
      {laterCount > 0 && (
        <Link
          to={withQuery(paths.ownRequests, { status: 'open' })}
          className="flex min-h-12 items-center justify-center rounded-b-card border-t text-sm font-bold text-petrol-700"
        >
          {t('laterVisits', { count: laterCount, visits: t('visits', { count: laterCount }) })}
        </Link>
      )}
    </div>
  );
}

function Waiting({ reason, request }: Agenda['waiting'][number]) {
  const t = useAgendaTexts();
  const wording = useRequestWording();
  const isLost = reason === 'noWorker' && request.kind === 'menu';
  return (
    <Link
      to={paths.request(request.id)}
      className={clsx(row, 'rounded-card', reason === 'urgentCall' || isLost ? 'bg-danger-100' : 'bg-amber-100')}
    >
      <RequestPicture request={request} className="size-13" />
      <span className="min-w-0 flex-1">
        <span className="block font-bold">{t(isLost ? 'lostWorker' : reason, { count: request.offerCount ?? 0 })}</span>
        <bdi className="line-clamp-1 w-fit text-sm wrap-anywhere">{wording.title(request)}</bdi>
      </span>
      <ChevronRight size={20} className="mirrored" />
    </Link>
  );
}

function Project({ request }: { request: Agenda['projects'][number] }) {
  const t = useAgendaTexts();
  const wording = useRequestWording();
  const format = useFormat();
  const { acceptedCount: done = 0, count: all = 0 } = request.staging ?? {};
  return (
    <Link to={paths.request(request.id)} className={clsx(row, 'card')}>
      <RequestPicture request={request} className="size-13" />
      <span className="min-w-0 flex-1">
        <bdi className="line-clamp-1 w-fit font-bold wrap-anywhere">{wording.title(request)}</bdi>
        <span className="block text-sm text-muted">{t('stagesDone', { done, all })}</span>
        {request.due > 0 && (
          <b className="block text-sm text-amber-800">{t('youOwe', { amount: format.pounds(request.due) })}</b>
        )}
      </span>
      <ChevronRight size={20} className="mirrored" />
    </Link>
  );
}
