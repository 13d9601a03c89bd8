import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { shownRating } from '../../../contract/rules/shown-rating.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import seal from '../../ui/art/verified.svg';
import { Badge } from '../../ui/Badge.tsx';
import { Avatar } from '../../ui/pictures/Avatar.tsx';
import { StarIcon } from '../../ui/Stars.tsx';
import { useDirectoryFilters } from './directory-filters.ts';
import { useReputationTexts } from './texts.ts';

export function Verified({ children }: { children?: string }) {
  const t = useReputationTexts();
  return (
    <span className="inline-flex items-center gap-1 text-xs font-bold text-petrol-700">
      <img src={seal} alt="" width={18} height={18} />
      {children ?? t('verified')}
    </span>
  );
}

/** Goes under a worker's name, on a dark panel. */
export function FaceChecked() {
  return <p className="text-sm text-petrol-200">{useReputationTexts()('faceChecked')}</p>;
}

/** The worker's average, or "new". */
export function Rating({ worker, isOnDark }: { worker: Worker; isOnDark?: boolean }) {
  const t = useReputationTexts();
  const common = useCommonTexts();
  const rating = shownRating(worker);
  return rating === null ? (
    <Badge tone="waiting">{t('newWorker')}</Badge>
  ) : (
    <span
      role="img"
      aria-label={common('outOfFive', { rating })}
      className={clsx('flex items-center gap-1 text-sm font-extrabold', isOnDark ? 'text-white' : 'text-ink')}
    >
      <StarIcon size={16} />
      {rating.toFixed(1)}
    </span>
  );
}

/** The worker's rating, completed jobs and years of experience, on one line. */
export function TrackRecord({ worker, isOnDark }: { worker: Worker; isOnDark?: boolean }) {
  const t = useReputationTexts();
  return (
    <span
      className={clsx('flex flex-wrap items-center gap-x-2.5 text-xs', isOnDark ? 'text-petrol-200' : 'text-muted')}
    >
      <Rating worker={worker} isOnDark={isOnDark} />
      {worker.completedJobs > 0 && <span>{t('jobs', { count: worker.completedJobs })}</span>}
      <span>{t('experience', { count: worker.experience })}</span>
    </span>
  );
}

/** The worker's photo, name and record, as every card shows them. The whole line links to the worker's profile. */
export function WorkerLine({ worker, aside, detail }: { worker: Worker; aside?: ReactNode; detail?: ReactNode }) {
  const t = useReputationTexts();
  const filters = useDirectoryFilters();
  if (!worker.isActive) {
    return (
      <div className="flex items-center gap-3">
        <Avatar name={worker.name} />
        <p className="min-w-0">
          <bdi className="text-lg font-bold">{worker.name}</bdi>
          <span className="block text-sm text-muted">{t('accountClosed')}</span>
        </p>
      </div>
    );
  }
  return (
    <div className="relative flex items-center gap-3">
      <Avatar name={worker.name} photo={worker.profileImage} />
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2">
          <Link
            to={withQuery(paths.worker(worker.id), filters)}
            className="covers-card min-w-0 text-lg font-bold hover:underline"
          >
            <bdi>{worker.name}</bdi>
          </Link>
          <Verified />
        </p>
        <TrackRecord worker={worker} />
        {detail}
      </div>
      {aside && <div className="relative -ms-3 -me-3 -mt-2 self-start">{aside}</div>}
    </div>
  );
}
