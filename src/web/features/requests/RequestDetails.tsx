import { Banknote } from 'lucide-react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useLogin } from '../../platform/login.ts';
import { LabourMethod } from '../../shared/payments/LabourMethod.tsx';
import { ReadAloud } from '../../shared/voice/ReadAloud.tsx';
import { Fact, Money, Row } from '../../ui/Text.tsx';
import { hasLiveVisit } from '../jobs/visits/phase.ts';
import { useVisitTexts } from '../jobs/visits/visit-texts.ts';
import { WorkDetails } from '../jobs/WorkDetails.tsx';
import { Labels } from './Labels.tsx';
import { RequestPrice } from './lists/RequestPrice.tsx';
import { useRequestWording } from './lists/wording.ts';
import { useRequestPageTexts } from './page-texts.ts';
import { ProjectFacts } from './projects/later-parts.ts';

export function RequestDetails({ request }: { request: ServiceRequest }) {
  const wording = useRequestWording();
  const isWorker = useLogin()?.role === 'Worker';
  const { project, progress, startsAt } = request;
  const labels = (
    <div className="flex items-center justify-between gap-2">
      <Labels request={request} />
      {isWorker && <ReadAloud text={wording.aloud(request)} className="flex-none" />}
    </div>
  );
  return (
    <WorkDetails work={request} times={project && progress === null ? [] : [startsAt]} labels={labels}>
      {project && <ProjectFacts request={request} project={project} />}
      {!request.bill && <Budget request={request} />}
      {hasLiveVisit(request) && !request.staging && <AgreedPrice request={request} />}
    </WorkDetails>
  );
}

function AgreedPrice({ request: { price, paymentMethod, bill } }: { request: ServiceRequest }) {
  const t = useVisitTexts();
  const method = useCommonTexts()(paymentMethod ?? 'cash');
  return (
    <p className="flex items-center justify-between gap-4 border-t pt-3 text-petrol-700">
      <Fact icon={Banknote}>{bill?.paid ? method : t('afterTheWork', { method })}</Fact>
      <Money amount={price} className="text-2xl" />
    </p>
  );
}

const priceNames = { offers: 'budget', menu: 'fixedPrice', urgent: 'callOutFee' } as const;

function Budget({ request }: { request: ServiceRequest }) {
  const { kind, paymentMethod, isInspection } = request;
  const t = useRequestPageTexts();
  return (
    <dl className="flex flex-col gap-1 border-t pt-3">
      {paymentMethod && (
        <Row label={t('paymentMethod')}>
          <LabourMethod method={paymentMethod} />
        </Row>
      )}
      <Row label={t(isInspection ? 'inspectionFee' : priceNames[kind])}>
        <span className="text-petrol-700">
          <RequestPrice request={request} className="text-2xl" />
        </span>
      </Row>
    </dl>
  );
}
