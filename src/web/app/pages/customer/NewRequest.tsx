import { Navigate, useLocation } from 'react-router';
import type { Promotion } from '../../../../contract/api/promotions/promotions.ts';
import type { Service } from '../../../../contract/api/trades/trades.ts';
import type { Worker } from '../../../../contract/api/workers/workers.ts';
import { editableRequest } from '../../../../contract/rules/editable.ts';
import { findCity } from '../../../../contract/rules/governorates.ts';
import { canMoveRequest } from '../../../../contract/rules/lifecycles/request.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { usePromotionTexts } from '../../../features/promotions/texts.ts';
import { useRequest } from '../../../features/requests/api.ts';
import { requestDraftOf } from '../../../features/requests/form/request-form.ts';
import { newValues, valuesOf } from '../../../features/requests/form/request-values.ts';
import { RequestForm } from '../../../features/requests/form/RequestForm.tsx';
import { useRequestFormTexts } from '../../../features/requests/form/texts.ts';
import { useWorker } from '../../../features/workers/api.ts';
import { useCommonTexts } from '../../../i18n/common.ts';
import { isAbsent } from '../../../platform/api.ts';
import { loginPathFor, useLogin } from '../../../platform/login.ts';
import { useApi } from '../../../platform/queries.ts';
import { useSearchParam, useStartingParams } from '../../../platform/search-params.ts';
import { type TaskToSend, useTaskToSend } from '../../../shared/accounts/task-to-send.ts';
import type { RequestTask } from '../../../shared/accounts/waiting-task.ts';
import { type OwnDetails, WithOwnDetails } from '../../../shared/addresses/WithOwnDetails.tsx';
import { useDistrictQuery } from '../../../shared/places/api.ts';
import { useAllServices } from '../../../shared/trades/api.ts';
import { TakesNoJobs } from '../../../shared/workers/TakesNoJobs.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { CustomerTaskPage } from '../../parts/CustomerTaskPage.tsx';
import NotFound from '../site/NotFound.tsx';

/**
 * `?edit=` edits a request, `?workerId=` makes a direct one, and `?promotion=`, `?service=`, `?description=`, `?city=`
 * and `?districtId=` fill a new one in. `?project=1` opens it as a project. A guest can write a new one.
 */
export default function NewRequest() {
  const t = useRequestFormTexts();
  const common = useCommonTexts();
  const [editedId] = useSearchParam('edit');
  const [workerId] = useSearchParam('workerId');
  const [promotionId] = useSearchParam('promotion');
  const toSend = useTaskToSend<RequestTask>(requestDraftOf(editedId || workerId, workerId && promotionId));
  const services = useAllServices();
  const role = useLogin()?.role;
  const location = useLocation();

  function formFor(known: Known) {
    if (editedId) return <Edit id={editedId} {...known} />;
    const offered = { ...known, services: known.services.filter(({ isListed }) => isListed) };
    return workerId ? <Direct workerId={workerId} {...offered} /> : <New {...offered} />;
  }

  if (!role && editedId) return <Navigate to={loginPathFor(location)} replace />;
  return (
    <CustomerTaskPage
      action="request"
      toSend={toSend}
      title={t(editedId ? 'editRequest' : 'newRequest')}
      back={paths.home}
    >
      <WithOwnDetails>
        {(own) => (
          <Loaded query={services} failed={common('servicesFailed')}>
            {(all) => formFor({ ...own, services: all, toSend })}
          </Loaded>
        )}
      </WithOwnDetails>
    </CustomerTaskPage>
  );
}

interface Known extends OwnDetails {
  services: Service[];
  toSend: TaskToSend<RequestTask>;
}

const pickedNames = ['service', 'description', 'city', 'districtId', 'project'];

/** The trade, the words and the place in the page's address, which the customer picked on the page before. */
function usePicked(services: Service[]) {
  const given = useStartingParams(pickedNames);
  const { data: district, isLoading } = useDistrictQuery(given.get('districtId'));
  const city = district?.city ?? findCity(given.get('city') ?? '');

  return {
    isLoading,
    trade: services.find(({ slug }) => slug === given.get('service')),
    isProject: given.get('project') === '1',
    description: given.get('description')?.trim(),
    place: city && { districtId: String(district?.id ?? ''), city, area: district?.name ?? '' },
  };
}

function New({ services, profile, book, toSend }: Known) {
  const { isLoading, trade, description, place, isProject } = usePicked(services);
  if (isLoading) return <Skeleton />;
  return (
    <RequestForm
      // Most people cannot price a repair, so an open request starts as an inspection.
      initial={{ ...newValues(profile), isInspection: true }}
      picked={{ serviceName: trade?.nameEn, description, place }}
      opensAsProject={isProject}
      services={services}
      book={book}
      toSend={toSend}
    />
  );
}

function Direct({ workerId, services, profile, book, toSend }: Known & { workerId: string }) {
  const t = usePromotionTexts();
  const formTexts = useRequestFormTexts();
  const query = useWorker(workerId);
  const { isLoading, trade, place, isProject } = usePicked(services);
  const [id] = useSearchParam('promotion');
  const promotion = useApi('GET /api/promotions/{id}', { params: { id } }, { enabled: id !== '' });
  const hasEnded = isAbsent(promotion.error);
  if (isAbsent(query.error)) return <NotFound />;
  if (query.data?.takesJobs === false) return <TakesNoJobs />;
  if (isLoading) return <Skeleton />;

  const nameOf = (serviceId: number) => services.find((service) => service.id === serviceId)?.nameEn;
  const formFor = (worker: Worker, deal?: Promotion) =>
    !worker.serviceIds.some(nameOf) ? (
      <Notice tone="waiting" title={formTexts('tradeHidden')} />
    ) : (
      <RequestForm
        initial={{
          ...newValues(profile, nameOf((deal ?? worker).serviceId)),
          ...(deal && { description: `${deal.title}\n${deal.description}`, price: String(deal.price) }),
        }}
        book={book}
        toSend={toSend}
        picked={{ place, ...(trade && !deal && worker.serviceIds.includes(trade.id) && { serviceName: trade.nameEn }) }}
        services={services}
        worker={worker}
        promotionId={deal?.id}
        opensAsProject={isProject && !deal}
      />
    );

  if (id && !hasEnded) return <Loaded query={promotion}>{(deal) => formFor(deal.worker, deal)}</Loaded>;
  return (
    <>
      {hasEnded && <Notice tone="waiting" title={t('gone')} />}
      <Loaded query={query}>{(worker) => formFor(worker)}</Loaded>
    </>
  );
}

function Edit({ id, services, book, toSend }: Known & { id: string }) {
  return (
    <Loaded query={useRequest(id)}>
      {(request) =>
        canMoveRequest('edit', request) ? (
          <RequestForm
            initial={valuesOf(editableRequest(request, services))}
            services={services.filter((service) => service.isListed || service.id === request.serviceId)}
            book={book}
            toSend={toSend}
            worker={request.worker ?? undefined}
            edited={editableRequest(request, services)}
          />
        ) : (
          <Navigate to={paths.request(request.id)} replace />
        )
      }
    </Loaded>
  );
}
