import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import type { Progress } from '../../../../contract/rules/lifecycles/job.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useReputationTexts } from '../../../shared/workers/texts.ts';
import { FaceChecked, TrackRecord, Verified } from '../../../shared/workers/WorkerLine.tsx';
import { Avatar } from '../../../ui/pictures/Avatar.tsx';
import { useVisitTexts } from './visit-texts.ts';
import { VisitTrack } from './VisitTrack.tsx';

/** On a phone it runs from edge to edge, under the page's title. */
export function DarkPanel({ children }: { children: ReactNode }) {
  const t = useVisitTexts();
  return (
    <section
      aria-label={t('visit')}
      className="flex flex-col gap-4 bg-petrol-700 lattice p-4 on-dark max-md:-mx-4 max-md:-mt-4 md:rounded-panel"
    >
      {children}
    </section>
  );
}

interface Props {
  request: ServiceRequest & { progress: Progress };
  besideWorker: (worker: Worker) => ReactNode;
}

/** Whom the viewer is to meet, and when. */
export function VisitBanner({ request, besideWorker }: Props) {
  const format = useFormat();
  const { worker, userName } = request;
  const isOwn = request.relation === 'bookedWorker';
  return (
    <DarkPanel>
      {isOwn || !worker ? (
        <div className="flex items-center gap-3">
          <Avatar name={userName} />
          <p className="min-w-0">
            <bdi className="text-xl font-bold">{userName}</bdi>
            <span className="block text-sm text-petrol-200">{format.place(request)}</span>
          </p>
        </div>
      ) : (
        <Face worker={worker} trade={request.serviceName} aside={worker.isActive && besideWorker(worker)} />
      )}
      <VisitTrack visit={request} isOwn={isOwn} />
    </DarkPanel>
  );
}

function Face({ worker, trade, aside }: { worker: Worker; trade: string; aside: ReactNode }) {
  const t = useVisitTexts();
  const reputation = useReputationTexts();
  const name = <bdi className="text-2xl leading-snug font-extrabold">{worker.name}</bdi>;
  return (
    <div className="relative flex items-center gap-4">
      <span className="flex-none rounded-full ring-3 ring-white">
        <Avatar name={worker.name} photo={worker.profileImage} size="large" />
      </span>
      {worker.isActive ? (
        <div className="flex min-w-0 flex-1 flex-col items-start gap-1">
          <Link to={paths.worker(worker.id)} className="covers-card max-w-full hover:underline">
            {name}
          </Link>
          <TrackRecord worker={worker} isOnDark />
          <span className="flex rounded-full bg-petrol-100 px-2.5 py-0.5">
            <Verified>{t('verifiedTrade', { trade })}</Verified>
          </span>
          {worker.isFaceChecked && <FaceChecked />}
        </div>
      ) : (
        <p className="min-w-0">
          {name}
          <span className="block text-sm text-petrol-200">{reputation('accountClosed')}</span>
        </p>
      )}
      {aside && (
        <div className="relative -ms-4 -me-3 -mt-2 self-start text-ink [&_svg]:size-8 [&_svg]:rounded-full [&_svg]:bg-white [&_svg]:p-1.5">
          {aside}
        </div>
      )}
    </div>
  );
}
