import clsx from 'clsx';
import { Check, Clock, MapPin, Motorbike, Navigation, Undo2, Wrench } from 'lucide-react';
import { Link } from 'react-router';
import type { DayVisit } from '../../../../contract/api/requests/agenda.ts';
import { after, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useDuration } from '../../../i18n/duration.ts';
import { useFormat } from '../../../i18n/format.ts';
import { later } from '../../../platform/later.tsx';
import { ReadAloud } from '../../../shared/voice/ReadAloud.tsx';
import { Distance } from '../../../shared/workers/Distance.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Skeleton } from '../../../ui/States.tsx';
import { Fact, Money, UserText } from '../../../ui/Text.tsx';
import { Navigate } from '../../jobs/Navigate.tsx';
import { Labels } from '../Labels.tsx';
import { RequestPicture } from '../lists/RequestPicture.tsx';
import { useRequestWording } from '../lists/wording.ts';
import { useAgendaTexts } from './texts.ts';

const VisitSteps = later(async () => (await import('./VisitSteps.tsx')).VisitSteps, {
  showsFailure: false,
  meanwhile: <Skeleton count={1} shape="h-12 rounded-control" />,
});

/** "On my way" is offered no sooner, so that a slip of the finger does not alert the evening's customer in the morning. */
const NEAR = 2 * HOUR;

interface Props {
  visit: DayVisit;
  isNext: boolean;
  /** It is of an earlier day, which the row names. */
  isOverdue?: boolean;
}

/** A visit on the line of a worker's day. */
export function VisitRow({ visit, isNext, isOverdue }: Props) {
  const t = useAgendaTexts();
  const format = useFormat();
  const wording = useRequestWording();
  const { request, startsAt, isDone, isFurtherDay, progress } = visit;
  const [time, ...rest] = format.time(startsAt).split(/\s/);
  const isNear = after(useNow(), NEAR) >= new Date(startsAt);
  const hasSteps = !isDone && !isFurtherDay && (isOverdue ? isNext : isNear || progress !== 'booked');
  const Mark = isDone ? Check : isNext && Navigation;

  return (
    <li className="group flex gap-2">
      <div className="flex w-11 flex-none flex-col items-center gap-1 pt-1">
        <time dateTime={startsAt} className="text-center text-xs leading-tight text-muted">
          <b className={clsx('block text-sm', !isDone && 'text-ink')}>{time}</b> {rest.join(' ')}
        </time>
        <span
          className={clsx(
            'grid size-7 flex-none place-items-center rounded-full',
            isDone ? 'bg-petrol-700 text-white' : isNext ? 'bg-amber-400' : 'border-2 border-field bg-white',
          )}
        >
          {Mark && <Mark size={16} />}
        </span>
        <span className={clsx('-mb-2 w-0.5 flex-1 group-last:hidden', isDone ? 'bg-petrol-700' : 'bg-sand-200')} />
      </div>

      <div
        className={clsx(
          'relative flex min-w-0 flex-1 flex-col gap-2 card p-3',
          isDone && 'bg-sand-100!',
          isNext && 'border-2! border-petrol-700!',
        )}
      >
        {isNext && <Countdown visit={visit} />}
        <div className="flex items-center gap-3">
          <RequestPicture request={request} className={isDone ? 'size-12' : 'size-16'} />
          <div className="min-w-0 flex-1">
            <Link
              dir="auto"
              to={paths.request(request.id)}
              className={clsx('covers-card w-fit font-bold wrap-anywhere', isDone ? 'line-clamp-1' : 'line-clamp-2')}
            >
              {wording.title(request)}
            </Link>
            <div className="flex flex-wrap gap-x-3">
              {isOverdue && <Fact icon={Clock}>{format.day(startsAt)}</Fact>}
              <Fact icon={MapPin}>{request.areaName}</Fact>
              {!isDone && <Distance km={request.distanceKm} />}
            </div>
            {!isDone &&
              (request.staging ? (
                <UserText className="font-bold text-petrol-700">{request.staging.currentTitle ?? ''}</UserText>
              ) : (
                <Money amount={request.price} />
              ))}
          </div>
          {isDone && (
            <div className="flex flex-none flex-col items-end">
              {!request.staging && <Money amount={request.price} className="text-base" />}
              <Badge tone="success" icon={Check}>
                {t('done')}
              </Badge>
            </div>
          )}
        </div>
        {Boolean(request.staging?.sentBackCount) && (
          <Badge tone="danger" icon={Undo2}>
            {t('sentBack')}
          </Badge>
        )}
        <Labels request={request} hasStatus={request.hasOpenCase} />
        {!isDone && (
          <div className="relative flex gap-2">
            {progress === 'arrived' || isFurtherDay ? (
              <ButtonLink variant="outline" to={paths.request(request.id)} className="flex-3 px-2!">
                {t('openJob')}
              </ButtonLink>
            ) : (
              <Navigate
                request={request}
                variant={isNext && progress === 'booked' ? 'main' : 'outline'}
                className="flex-3 px-2!"
              />
            )}
            <ReadAloud text={wording.aloud({ ...request, startsAt })} className="flex-2 px-2!" />
          </div>
        )}
        {hasSteps && <VisitSteps visit={visit} isNext={isNext} />}
      </div>
    </li>
  );
}

function Countdown({ visit: { progress, startsAt, isFurtherDay } }: { visit: DayVisit }) {
  const t = useAgendaTexts();
  const duration = useDuration();
  const minutes = Math.ceil((Date.parse(startsAt) - useNow().getTime()) / MINUTE);

  if (isFurtherDay) {
    return (
      <Badge tone="waiting" icon={Wrench}>
        {t('projectDay')}
      </Badge>
    );
  }
  if (progress === 'booked') {
    return (
      <Badge tone="waiting" icon={Clock}>
        {minutes > 0 ? t('nextIn', { time: duration(minutes) }) : t('nextDue')}
      </Badge>
    );
  }
  return (
    <Badge tone="waiting" icon={progress === 'onTheWay' ? Motorbike : Wrench}>
      {t(progress === 'onTheWay' ? 'youAreOnTheWay' : 'youHaveArrived')}
    </Badge>
  );
}
