import type { ReactNode } from 'react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import type { Worker } from '../../../contract/api/workers/workers.ts';
import { can } from '../../../contract/rules/lifecycles/request.ts';
import { useFormat } from '../../i18n/format.ts';
import { refusalOf } from '../../platform/api.ts';
import { useShellTexts } from '../../shared/site/shell-texts.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import emptySearch from '../../ui/art/empty-search.svg';
import { ButtonLink } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useRequest } from './api.ts';
import { BillCard, Warranty } from './bill/BillCard.tsx';
import { Leftovers } from './bill/Leftovers.tsx';
import { OpenExtras } from './bill/OpenExtras.tsx';
import { OpenPayment } from './bill/OpenPayment.tsx';
import { UnpaidMaterials } from './bill/UnpaidMaterials.tsx';
import { useJobTexts } from './job-texts.ts';
import { MainActions } from './MainActions.tsx';
import { Offers } from './Offers.tsx';
import { OtherActions } from './OtherActions.tsx';
import { CustomerContact, Description, GivenRating, WorkerContact } from './RequestFacts.tsx';
import { RequestNotices } from './RequestNotices.tsx';
import { Timeline } from './Timeline.tsx';

/** What other features add to the page. */
interface Slots {
  ratingForm: (request: ServiceRequest) => ReactNode;
  besideWorker: (worker: Worker) => ReactNode;
  /** With a name, it is an icon alone. */
  chatWith: (userId: string, name?: string) => ReactNode;
  whileWaiting: ReactNode;
  strandedOrder: (id: number) => ReactNode;
}

export function RequestPage({ id, ...slots }: { id: string } & Slots) {
  const t = useJobTexts();
  const shell = useShellTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const query = useRequest(id);
  const refusal = refusalOf(query.error);
  const isGone = [400, 403, 404].includes(refusal?.statusCode ?? 0);
  const request = isGone ? undefined : query.data;
  const isChoosing = request && can('rejectOffer', request);

  return (
    <Page
      title={isChoosing ? t('yourOffers') : (request?.serviceName ?? t('request'))}
      subtitle={request && format.list([t('number', { id: request.id }), format.appointment(request.startsAt)])}
      back={request?.relation === 'admin' ? '/admin/requests' : '/'}
      aside={request && <TradeIcon trade={serviceOf(request.serviceId)} className="size-11" />}
      width="roomy"
    >
      {isGone ? (
        <Empty picture={emptySearch} title={t('gone')} action={<ButtonLink to="/">{shell('goHome')}</ButtonLink>}>
          {refusal?.statusCode === 403 ? refusal.message : t('goneWhy')}
        </Empty>
      ) : (
        <Loaded query={query}>{(loaded) => <Body request={loaded} {...slots} />}</Loaded>
      )}
    </Page>
  );
}

function Body({
  request,
  ratingForm,
  besideWorker,
  chatWith,
  whileWaiting,
  strandedOrder,
}: { request: ServiceRequest } & Slots) {
  const { relation, worker, status, timeline, bill } = request;
  const isWorker = relation !== 'owner' && relation !== 'admin';
  const isChoosing = status === 'pending' && !isWorker;
  // A worker who is deciding reads the job first. Everyone else knows it, and wants the news.
  const isJobFirst = isWorker && request.progress === null;

  return (
    <>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 lg:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-4">
          <RequestNotices request={request} />
          <Leftovers request={request} strandedOrder={strandedOrder} chatWith={chatWith} />
          {relation === 'owner' && bill?.orders.map((order) => <UnpaidMaterials key={order.id} order={order} />)}
          {bill && <OpenExtras request={request} bill={bill} />}
          {bill?.payments.map((payment) => (
            <OpenPayment key={payment.id} payment={payment} relation={relation} />
          ))}
          {can('rate', request) && ratingForm(request)}
          {bill && <Warranty request={request} bill={bill} />}
          {isJobFirst && <Description request={request} />}
          {isChoosing && <Offers request={request} chatWith={relation === 'owner' ? chatWith : undefined} />}
          {isChoosing && relation === 'owner' && whileWaiting}
          {(timeline.length > 1 || request.progress) && <Timeline request={request} />}
          {request.rating && <GivenRating rating={request.rating} />}
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          {relation !== 'owner' && (
            <CustomerContact request={request} chat={isWorker && request.customerId && chatWith(request.customerId)} />
          )}
          {worker && !isWorker && (
            <WorkerContact
              worker={worker}
              aside={besideWorker(worker)}
              chat={relation === 'owner' && worker.isActive && chatWith(worker.id)}
            />
          )}
          {!isJobFirst && <Description request={request} />}
          {bill && <BillCard request={request} bill={bill} />}
          <OtherActions request={request} />
        </div>
      </div>
      <MainActions request={request} />
    </>
  );
}
