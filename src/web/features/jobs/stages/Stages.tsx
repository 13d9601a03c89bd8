// The parts that a job with stages adds to its request's page.
import { Camera } from 'lucide-react';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { canMoveStage } from '../../../../contract/rules/lifecycles/stage.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { ActionBar } from '../../../ui/Page.tsx';
import { can } from '../moves.ts';
import { dueOf } from '../payments/money.ts';
import { PaymentButton } from '../payments/PaymentButtons.tsx';
import { isUnderWay } from '../visits/phase.ts';
import { DeliveredStages } from './DeliveredStages.tsx';
import { DueBack } from './DueBack.tsx';
import { MoneyPanel } from './MoneyPanel.tsx';
import { StageList } from './StageList.tsx';
import { StopAsked } from './Stopping.tsx';
import { useStageTexts } from './texts.ts';
import { WorkPhotos } from './WorkPhotos.tsx';

const DeliverSheet = laterSheet(async () => (await import('./DeliverSheet.tsx')).DeliverSheet);

interface Props {
  request: ServiceRequest;
}

/** The money, and whatever waits for an answer. */
export function ProjectNews({ request }: Props) {
  const { bill, stages, staging, relation } = request;
  if (!bill || !staging) return null;
  return (
    <>
      <MoneyPanel bill={bill} stages={stages} staging={staging} />
      <StopAsked request={request} staging={staging} />
      <DeliveredStages request={request} />
      {staging.isStopped && <DueBack bill={bill} relation={relation} />}
    </>
  );
}

const deliverable = (request: ServiceRequest) =>
  can('moveStage', request) ? request.stages.filter((stage) => canMoveStage('deliver', stage, request.relation)) : [];

export function ProjectStages({ request }: Props) {
  const t = useStageTexts();
  const hasBegun = isUnderWay(request, useNow());
  const pending = deliverable(request);
  // Once the work has begun, the first of them is the page's main button.
  const others = hasBegun ? pending.slice(1) : pending;

  const deliver = (stage: Stage) =>
    others.includes(stage) && (
      <Opens
        variant="quiet"
        icon={Camera}
        label={t('deliver')}
        aria-label={t('deliverThis', { stage: stage.title })}
        className="-my-2 -ms-2 w-fit px-2! text-sm"
      >
        {(close) => <DeliverSheet stage={stage} onClose={close} />}
      </Opens>
    );
  return (
    <>
      <StageList stages={request.stages} paid={request.bill?.paid ?? 0} isUnderWay={hasBegun} under={deliver} />
      <WorkPhotos before={request.photos} stages={request.stages} />
    </>
  );
}

/** The worker's next stage, or the customer's payment for those that are accepted. */
export function ProjectStep({ request }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const { bill, relation } = request;
  const [next] = deliverable(request);

  if (next) {
    return (
      <ActionBar note={t('paidOnAcceptance')}>
        <Opens key={next.id} variant="main" icon={Camera} label={t('shootAndDeliver', { stage: next.title })}>
          {(close) => <DeliverSheet stage={next} onClose={close} />}
        </Opens>
      </ActionBar>
    );
  }
  const due = dueOf(request);
  if (!bill || relation !== 'owner' || due <= 0) return null;
  return (
    <ActionBar note={t('dueNow', { amount: format.pounds(due) })}>
      <PaymentButton request={request} bill={bill} variant="main" />
    </ActionBar>
  );
}
