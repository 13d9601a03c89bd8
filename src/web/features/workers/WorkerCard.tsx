import { MapPin, SendHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PortfolioPreview } from '../../../contract/api/portfolios/preview.ts';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLogin } from '../../platform/login.ts';
import { useServiceOf, useServices } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import { useCoverage } from '../../shared/workers/coverage.ts';
import { useDirectoryFilters } from '../../shared/workers/directory-filters.ts';
import { Distance } from '../../shared/workers/Distance.tsx';
import { PortfolioStrip } from '../../shared/workers/PortfolioStrip.tsx';
import { WorkerLine } from '../../shared/workers/WorkerLine.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Fact } from '../../ui/Text.tsx';
import { useWorkerTexts } from './texts.ts';

/** The path for sending this worker a direct request, or undefined if the current user cannot. */
export function useDirectRequestPath(worker: Worker): string | undefined {
  const role = useLogin()?.role ?? 'Customer';
  const filters = useDirectoryFilters();
  const isOnOffer = useServices().data?.some(({ id }) => worker.serviceIds.includes(id)) ?? true;
  return role === 'Customer' && isOnOffer && worker.takesJobs
    ? withQuery(paths.newRequest, { workerId: worker.id, ...filters })
    : undefined;
}

interface Props {
  worker: Worker & { portfolio: PortfolioPreview; distanceKm?: number | null };
  aside: ReactNode;
  /** Takes the place of the direct request. */
  action?: ReactNode;
}

export function WorkerCard({ worker, aside, action }: Props) {
  const t = useWorkerTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const filters = useDirectoryFilters();
  const { homeOf } = useCoverage();
  const requestPath = useDirectRequestPath(worker);

  return (
    <li className="flex flex-col gap-3 card p-4">
      <WorkerLine worker={worker} aside={aside} />
      <div className="flex items-center gap-3 rounded-control bg-sand-50 p-2">
        <TradeIcon trade={serviceOf(worker.serviceId)} className="size-11" />
        <div className="min-w-0">
          <p className="text-sm font-bold">{format.list(worker.serviceIds.map((id) => serviceOf(id).name))}</p>
          <div className="flex flex-wrap gap-x-3">
            <Fact icon={MapPin}>{homeOf(worker)}</Fact>
            <Distance km={worker.distanceKm} />
          </div>
        </div>
      </div>
      <PortfolioStrip workerId={worker.id} preview={worker.portfolio} />
      <div className="mt-auto grid auto-cols-fr grid-flow-col gap-2">
        {action}
        {!action && requestPath && (
          <ButtonLink to={requestPath} onwardIcon={SendHorizontal} className="px-2!">
            {t('requestDirectly')}
          </ButtonLink>
        )}
        <ButtonLink variant="tint" to={withQuery(paths.worker(worker.id), filters)} className="px-2!">
          {t('seeProfile')}
        </ButtonLink>
      </div>
    </li>
  );
}
