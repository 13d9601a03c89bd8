// An urgent call that has no worker, for its customer.
import { CalendarX, Megaphone, RotateCw, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import type { CallProgress } from '../../../../contract/api/requests/urgent.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { timeForOffers } from '../../../../contract/rules/urgent-calls.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { reread, useApi } from '../../../platform/queries.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { dangerIn } from '../../../shared/urgent/emergencies.ts';
import { EmergencyNumbers } from '../../../shared/urgent/EmergencyNumbers.tsx';
import { StandInTaker } from '../../../shared/urgent/StandIns.tsx';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { MoveButton } from '../../jobs/MoveButton.tsx';
import { sendMove } from '../../jobs/moves.ts';
import { Advice } from './Advice.tsx';
import { useReadiness } from './api.ts';
import { OtherWays, SitePhone } from './OtherWays.tsx';
import { useCallTexts } from './texts.ts';
import { WaitRing } from './WaitRing.tsx';

/** A wave sends the customer no notice, so the count is polled. */
const POLL_MS = 5000;

interface Props {
  request: ServiceRequest;
}

export function CallPanel({ request }: Props) {
  return request.status === 'expired' ? <Expired request={request} /> : <Calling request={request} />;
}

function Calling({ request }: Props) {
  const t = useCallTexts();
  const { id, description } = request;
  const { slug } = useServiceOf()(request.serviceId);
  const query = useApi('GET /api/requests/{id}/call', { params: { id } }, { refetchInterval: POLL_MS, gcTime: 0 });
  const call = query.data;
  const isOwner = request.relation === 'owner';
  const isDanger = dangerIn(description) !== undefined;

  // Without the hub, this is the first to hear that a worker has taken it.
  const hasStopped = call === null;
  useEffect(() => {
    if (hasStopped) void reread('GET /api/requests/{id}');
  }, [hasStopped]);

  return (
    <>
      {isOwner && isDanger && <EmergencyNumbers description={description} />}
      {request.timeline.some(({ kind }) => kind === 'booked') && (
        <Notice tone="waiting" icon={Undo2} title={t('restarted')} />
      )}
      <Loaded query={query} skeleton={<Skeleton count={1} shape="h-32 rounded-panel" />}>
        {(loaded) => loaded && <Progress call={loaded} />}
      </Loaded>
      {isOwner && (
        <>
          {call?.isOperatorAlerted && (
            <>
              <Notice tone="waiting" title={t('stillNobody')}>
                {t('staffKnow')}
              </Notice>
              <OtherWays {...request} earliest={call.earliest}>
                <AskForOffers request={request} />
              </OtherWays>
            </>
          )}
          <Advice slug={slug} description={description} />
          <StandInTaker requestId={id} />
          {!isDanger && <EmergencyNumbers description={description} />}
          <SitePhone />
        </>
      )}
    </>
  );
}

function Progress({ call }: { call: CallProgress }) {
  const t = useCallTexts();
  const format = useFormat();
  const { calledCount, passedCount } = call;
  return (
    <section className="flex items-center gap-3 rounded-panel bg-petrol-700 lattice p-4 on-dark">
      <div className="min-w-0 flex-1">
        <h2 className="text-sm text-petrol-200">{t('calling')}</h2>
        <div role="status">
          <p className="text-xl font-extrabold text-amber-400">
            {calledCount > 0 ? t('called', { count: calledCount }) : t('noneYet')}
          </p>
          {passedCount > 0 && <p className="text-sm">{t('passed', { count: passedCount })}</p>}
        </div>
        <p className="mt-1 text-sm text-petrol-200">{t('widening', { time: format.time(call.endsAt) })}</p>
      </div>
      <WaitRing since={call.startedAt} label={t('waited')} />
    </section>
  );
}

function AskForOffers({ request: { id, price } }: Props) {
  const t = useCallTexts();
  const format = useFormat();
  return (
    <Opens label={t('askOffers')} variant="outline" icon={Megaphone}>
      {(close) => (
        <ConfirmSheet
          title={t('askOffersAsk')}
          note={t('askOffersNote', {
            when: format.appointment(timeForOffers(now()).toISOString()),
            price: format.pounds(price),
          })}
          confirm={t('askOffers')}
          icon={Megaphone}
          done={t('askedOffers')}
          run={() => sendMove(id, 'ask-for-offers')}
          onClose={close}
        />
      )}
    </Opens>
  );
}

function Expired({ request }: Props) {
  const t = useCallTexts();
  const format = useFormat();
  const navigate = useNavigate();
  const { id, serviceId, districtId, city, area, repostedAs } = request;
  const canGoOn = request.relation === 'owner' && !repostedAs;
  const { data: readiness } = useReadiness(
    canGoOn ? { serviceId, withEarliest: true, ...(districtId ? { districtId } : { city, area }) } : undefined,
  );
  const callAgain = async (expectedFee: number) =>
    navigate(paths.request((await sendMove(id, 'repost', { expectedFee })).id));

  const action = repostedAs ? (
    <ButtonLink to={paths.request(repostedAs)}>{t('seeNewCall')}</ButtonLink>
  ) : (
    readiness !== undefined &&
    readiness.workerCount > 0 && (
      <MoveButton icon={RotateCw} run={() => callAgain(readiness.fee)} done={t('calling')}>
        {t('callAgain', { fee: format.pounds(readiness.fee) })}
      </MoveButton>
    )
  );
  return (
    <>
      <Notice tone="plain" icon={CalendarX} title={t('expired')} actions={action}>
        {canGoOn && readiness?.workerCount === 0 && t('nobody', { trade: request.serviceName })}
      </Notice>
      {canGoOn && (
        <>
          <OtherWays {...request} earliest={readiness?.earliest}>
            <AskForOffers request={request} />
          </OtherWays>
          <SitePhone />
        </>
      )}
    </>
  );
}
