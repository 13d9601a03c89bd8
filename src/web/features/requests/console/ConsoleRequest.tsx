import type { ReactNode } from 'react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { later } from '../../../platform/later.tsx';
import { StaffNotes } from '../../../shared/console/notes/StaffNotes.tsx';
import { useInList } from '../../../shared/console/table/params.ts';
import { Page } from '../../../ui/Page.tsx';
import { Loaded } from '../../../ui/States.tsx';
import { CustomerContact, WorkerContact } from '../../jobs/Contacts.tsx';
import { JobNotices } from '../../jobs/JobNotices.tsx';
import { hasLiveVisit, latestAlertOf } from '../../jobs/visits/phase.ts';
import { useRequest } from '../api.ts';
import { Choosing } from '../offers/Choosing.tsx';
import { OtherActions } from '../OtherActions.tsx';
import { useRequestPageTexts } from '../page-texts.ts';
import { BackToProject, Inspections } from '../projects/later-parts.ts';
import { RequestDetails } from '../RequestDetails.tsx';

const AlertNotice = later(async () => (await import('../../jobs/visits/alerts/AlertNotice.tsx')).AlertNotice);
const LeftoverPayments = later(async () => (await import('../../jobs/payments/LeftoverPayments.tsx')).LeftoverPayments);
const ProjectNews = later(async () => (await import('../../jobs/stages/Stages.tsx')).ProjectNews);
const ProjectStages = later(async () => (await import('../../jobs/stages/Stages.tsx')).ProjectStages);
const RequestBill = later(async () => (await import('../../jobs/bill/RequestBill.tsx')).RequestBill);
const Timeline = later(async () => (await import('../../jobs/Timeline.tsx')).Timeline);

/** What other features add to the page. */
interface Slots {
  /** The search for a worker, at the top. */
  dispatch: (request: ServiceRequest) => ReactNode;
  givenRating: (request: ServiceRequest) => ReactNode;
  /** Under the details. */
  extra?: (request: ServiceRequest) => ReactNode;
}

/** A request as staff see it, inside the console. */
export function ConsoleRequest({ id, ...slots }: { id: string } & Slots) {
  const t = useRequestPageTexts();
  const format = useFormat();
  const query = useRequest(id);
  const { data: request } = query;
  return (
    <Page
      title={request?.serviceName ?? t('request')}
      subtitle={request && format.list([t('number', { id }), format.place(request)])}
      back={useInList()(paths.admin.requests)}
      width="wide"
    >
      <Loaded query={query}>{(loaded) => <Body request={loaded} {...slots} />}</Loaded>
    </Page>
  );
}

function Body({ request, dispatch, givenRating, extra }: { request: ServiceRequest } & Slots) {
  const { worker, status, bill, progress, priceConfirmed } = request;
  const openJob = status === 'waitingForExecution' && progress ? { progress, priceConfirmed } : undefined;

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr] lg:grid-rows-[auto_1fr]">
      <div className="flex min-w-0 flex-col gap-4 lg:col-start-2">
        <RequestDetails request={request} />
        <CustomerContact name={request.userName} phone={request.phone} accountId={request.customerId} />
      </div>
      <div className="flex min-w-0 flex-col gap-4 lg:col-start-1 lg:row-span-2 lg:row-start-1">
        {hasLiveVisit(request) && latestAlertOf(request) && <AlertNotice request={request} />}
        <JobNotices request={request} />
        {request.staging && <ProjectNews request={request} />}
        {request.staging && <ProjectStages request={request} />}
        {dispatch(request)}
        {request.projectId && <BackToProject request={request} projectId={request.projectId} />}
        {status === 'pending' && request.offerCount ? (
          <Choosing request={request} chatWith={undefined} />
        ) : (
          request.inspections.length > 0 && <Inspections request={request} />
        )}
        {request.leftovers.payments.length > 0 && <LeftoverPayments request={request} chatWith={() => null} />}
        <StaffNotes about={{ requestId: request.id }} />
        <Timeline events={request.timeline} openJob={openJob} />
        {request.rating && givenRating(request)}
      </div>
      <div className="flex min-w-0 flex-col gap-4">
        {worker && <WorkerContact worker={worker} isForAdmin />}
        {bill && <RequestBill request={request} bill={bill} />}
        {extra?.(request)}
        <OtherActions request={request} />
      </div>
    </div>
  );
}
