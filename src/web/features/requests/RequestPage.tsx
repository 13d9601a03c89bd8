import { Headset } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import type { Bill } from '../../../contract/api/jobs/bill.ts';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import { canMoveRequest } from '../../../contract/rules/lifecycles/request.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useNow } from '../../i18n/clock.ts';
import { useFormat } from '../../i18n/format.ts';
import { refusalOf } from '../../platform/api.ts';
import { later } from '../../platform/later.tsx';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import emptySearch from '../../ui/art/empty-search.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { ActionBar, Page } from '../../ui/Page.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/States.tsx';
import { CustomerContact, WorkerContact } from '../jobs/Contacts.tsx';
import { can } from '../jobs/moves.ts';
import { NextStep } from '../jobs/NextStep.tsx';
import { hasLiveVisit, isAwaited, isUnderWay, latestAlertOf } from '../jobs/visits/phase.ts';
import { useVisitTexts } from '../jobs/visits/visit-texts.ts';
import { VisitBanner } from '../jobs/visits/VisitBanner.tsx';
import { VisitPanel } from '../jobs/visits/VisitPanel.tsx';
import { Warranty } from '../jobs/warranty/Warranty.tsx';
import { useRequest } from './api.ts';
import { Choosing } from './offers/Choosing.tsx';
import { OtherActions } from './OtherActions.tsx';
import { useRequestPageTexts } from './page-texts.ts';
import { BackToProject, Inspections } from './projects/later-parts.ts';
import { RequestDetails } from './RequestDetails.tsx';
import { RequestNotices } from './RequestNotices.tsx';

// On a phone, the bill and the timeline are below the first screen.
const Timeline = later(async () => (await import('../jobs/Timeline.tsx')).Timeline, {
  meanwhile: <Skeleton count={1} shape="h-48 rounded-card" />,
});
const RequestBill = later(async () => (await import('../jobs/bill/RequestBill.tsx')).RequestBill, {
  meanwhile: <Skeleton count={1} shape="h-80 rounded-card" />,
});

// A customer never needs these.
const WorkerAnswers = later(async () => (await import('./offers/WorkerAnswers.tsx')).WorkerAnswers, {
  meanwhile: <Skeleton count={1} shape="h-12 rounded-control" />,
});

// Most requests have none of these, so their code is fetched only for one that does.
const AlertNotice = later(async () => (await import('../jobs/visits/alerts/AlertNotice.tsx')).AlertNotice);
const AssignmentNotice = later(async () => (await import('./assignments/AssignmentNotice.tsx')).AssignmentNotice);
const ProjectNews = later(async () => (await import('../jobs/stages/Stages.tsx')).ProjectNews, {
  meanwhile: <Skeleton count={1} shape="h-40 rounded-card" />,
});
const ProjectStages = later(async () => (await import('../jobs/stages/Stages.tsx')).ProjectStages, {
  showsFailure: false,
});
const CallPanel = later(async () => (await import('./urgent/CallPanel.tsx')).CallPanel);
const LeftoverPayments = later(async () => (await import('../jobs/payments/LeftoverPayments.tsx')).LeftoverPayments);
const OpenExtras = later(async () => (await import('../jobs/bill/OpenExtras.tsx')).OpenExtras);
const OpenPayments = later(async () => (await import('../jobs/payments/OpenPayment.tsx')).OpenPayments);
const UnpaidMaterials = later(async () => (await import('../jobs/bill/UnpaidMaterials.tsx')).UnpaidMaterials);
const UntilArrival = later(async () => (await import('./urgent/UntilArrival.tsx')).UntilArrival);

/** What other features add to the page. */
interface Slots {
  ratingForm: (request: ServiceRequest) => ReactNode;
  givenRating: (request: ServiceRequest) => ReactNode;
  besideWorker: (worker: Worker) => ReactNode;
  /** With a name, it is an icon alone. */
  chatWith: (userId: string, name?: string) => ReactNode;
  whileWaiting: ReactNode;
  onceCompleted: ReactNode;
  JobPhotos: ComponentType<{ requestId: number }>;
  strandedOrder: (id: number) => ReactNode;
}

export function RequestPage({ id, ...slots }: { id: string } & Slots) {
  const t = useRequestPageTexts();
  const shell = useShellTexts();
  const format = useFormat();
  const query = useRequest(id);
  const refusal = refusalOf(query.error);
  const isGone = [400, 403, 404].includes(refusal?.statusCode ?? 0);
  const request = isGone ? undefined : query.data;
  const isChoosing = request && canMoveRequest('rejectOffer', request);
  // A visit's banner has the time, which would not fit on one line beside the way to help.
  // A project has no time until it is booked.
  const isUntimed = request?.isProject && request.progress === null;
  const when = request && !hasLiveVisit(request) && !isUntimed ? [format.appointment(request.startsAt)] : [];
  const name = (request?.staging && request.description) || (request?.serviceName ?? t('request'));

  return (
    <Page
      title={isChoosing ? t(request.isProject ? 'yourProject' : 'yourOffers') : name}
      subtitle={request && format.list([t('number', { id: request.id }), ...when])}
      back={paths.home}
      aside={request && <Aside request={request} />}
      width="roomy"
    >
      {isGone ? (
        <Empty
          picture={emptySearch}
          title={t('gone')}
          action={<ButtonLink to={paths.home}>{shell('goHome')}</ButtonLink>}
        >
          {refusal?.statusCode === 403 ? refusal.message : t('goneWhy')}
        </Empty>
      ) : (
        <Loaded query={query}>{(loaded) => <Body request={loaded} {...slots} />}</Loaded>
      )}
    </Page>
  );
}

function Aside({ request }: { request: ServiceRequest }) {
  const t = useVisitTexts();
  const serviceOf = useServiceOf();
  if (!hasLiveVisit(request)) return <TradeIcon trade={serviceOf(request.serviceId)} className="size-11" />;
  return (
    <ButtonLink
      variant="quiet"
      icon={Headset}
      to={withQuery(paths.contact, { request: request.id })}
      className="-me-2 px-2! text-sm"
    >
      {t('help')}
    </ButtonLink>
  );
}

function Body({
  request,
  ratingForm,
  givenRating,
  besideWorker,
  chatWith,
  whileWaiting,
  onceCompleted,
  JobPhotos,
  strandedOrder,
}: { request: ServiceRequest } & Slots) {
  const navigate = useNavigate();
  const { relation, worker, status, timeline, bill, progress, priceConfirmed, assignment } = request;
  const openJob = status === 'waitingForExecution' && progress ? { progress, priceConfirmed } : undefined;
  const isWorker = relation !== 'owner';
  const isChoosing = status === 'pending' && request.kind === 'offers' && !isWorker;
  const isUntakenCall = request.kind === 'urgent' && (status === 'expired' || (status === 'pending' && !isWorker));
  const isWorking = isUnderWay(request, useNow());
  const isLive = hasLiveVisit(request) && !isWorking;
  // A worker who is deciding reads the details first, and a visit has them under its code. Everyone else wants the news.
  const areDetailsFirst = isLive || (isWorker && progress === null);
  // Its notice suggests moving or ending the job, so the other actions then come early.
  const hasAlert = isLive && latestAlertOf(request) !== undefined;
  const isMeeting = isLive || (isWorking && (isAwaited(request) || request.isAtDoorWithoutCode));
  const panel = isMeeting && <VisitPanel request={request} chatWith={chatWith} />;
  // Then the code, or the warning about it, matters more than whatever waits for an answer.
  const isAtTheDoor = progress === 'onTheWay' || request.isDoorCodeLocked || request.isAtDoorWithoutCode;
  const steps = (timeline.length > 1 || progress) && <Timeline events={timeline} openJob={openJob} />;
  const account = bill && <RequestBill request={request} bill={bill} />;

  // What follows from a new status is said at the top.
  const shownStatus = useRef(status);
  useEffect(() => {
    if (shownStatus.current !== status) window.scrollTo(0, 0);
    shownStatus.current = status;
  }, [status]);

  return (
    <>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-4">
          {isLive && <VisitBanner request={request} besideWorker={besideWorker} />}
          {hasAlert && <AlertNotice request={request} />}
          {isAtTheDoor && panel}
          {request.staging && !isLive && <ProjectNews request={request} />}
          {assignment && <AssignmentNotice assignment={assignment} isWorker={isWorker} />}
          {isUntakenCall && <CallPanel request={request} />}
          {!isUntakenCall && !(assignment && isWorker) && <RequestNotices request={request} />}
          {!isWorker && request.projectId && <BackToProject request={request} projectId={request.projectId} />}
          {relation === 'owner' && request.leftovers.orderIds.map(strandedOrder)}
          {request.leftovers.payments.length > 0 && <LeftoverPayments request={request} chatWith={chatWith} />}
          {relation === 'owner' && bill?.orders.map((order) => <UnpaidMaterials key={order.id} order={order} />)}
          {bill && bill.extras.length > 0 && <OpenExtras request={request} bill={bill} />}
          {bill && bill.payments.length > 0 && <OpenPayments records={bill.payments} relation={relation} />}
          {can('rate', request) && ratingForm(request)}
          {request.rating && givenRating(request)}
          {bill && <Warranty request={request} bill={bill} />}
          {relation === 'owner' && status === 'completed' && onceCompleted}
          {bill && status === 'completed' && hadWork(bill) && <JobPhotos requestId={request.id} />}
          {!isAtTheDoor && panel}
          {request.staging && isLive && <ProjectNews request={request} />}
          {request.staging && <ProjectStages request={request} />}
          {request.staging && account}
          {request.kind === 'urgent' && relation === 'owner' && isLive && progress === 'onTheWay' && (
            <UntilArrival request={request} />
          )}
          {hasAlert && <OtherActions request={request} />}
          {areDetailsFirst && <RequestDetails request={request} />}
          {isChoosing && <Choosing request={request} chatWith={relation === 'owner' ? chatWith : undefined} />}
          {isChoosing && relation === 'owner' && whileWaiting}
          {!isLive && !request.staging && steps}
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          {relation !== 'owner' && !isLive && (
            <CustomerContact
              name={request.userName}
              phone={request.phone}
              isPhoneToCome={
                !request.phone &&
                relation !== 'formerWorker' &&
                (status === 'pending' || status === 'waitingForExecution')
              }
              chat={isWorker && request.customerId && chatWith(request.customerId)}
            />
          )}
          {worker && !isWorker && !isLive && (
            <WorkerContact
              worker={worker}
              aside={besideWorker(worker)}
              chat={relation === 'owner' && worker.isActive && chatWith(worker.id)}
            />
          )}
          {!areDetailsFirst && <RequestDetails request={request} />}
          {!request.staging && account}
          {!isWorker && !isChoosing && request.inspections.length > 0 && <Inspections request={request} />}
          {(isLive || request.staging) && steps}
          {!hasAlert && <OtherActions request={request} />}
        </div>
      </div>
      <NextStep request={request} />
      {(canMoveRequest('dismiss', request) || can('confirmPrice', request)) && (
        <ActionBar>
          <WorkerAnswers request={request} onHidden={() => void navigate(paths.home, { replace: true })} />
        </ActionBar>
      )}
    </>
  );
}

/** An inspection's repair is an extra. */
function hadWork({ isInspection, extras }: Bill): boolean {
  return !isInspection || extras.some(({ status, amount }) => status === 'approved' && amount > 0);
}
