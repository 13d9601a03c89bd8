// Asking to stop a project, and answering that.
import { Check, OctagonPause, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import type { Staging } from '../../../../contract/api/projects/stages.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { withoutRepeats } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { sendOnce } from '../../../platform/once.ts';
import { ConfirmSheet, Opens, ReasonSheet } from '../../../platform/sheets/Sheets.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Row, UserText } from '../../../ui/Text.tsx';
import { MoveButton } from '../MoveButton.tsx';
import { can, sendMove } from '../moves.ts';
import { shown } from '../shown.ts';
import { acceptedTotalOf } from './stage-states.ts';
import { useStageTexts } from './texts.ts';

interface Props {
  request: ServiceRequest;
  staging: Staging;
}

type SheetProps = Props & { onClose: () => void };

async function sendStop({ request: { id }, staging }: Props, reason?: string): Promise<ServiceRequest> {
  const input = { params: { id }, body: { reason, expectedTotal: staging.earned } };
  const send = (idempotencyKey: string) => api('POST /api/requests/{id}/stop', input, { idempotencyKey });
  return shown(await sendOnce(`stop:${id}`, send, `${staging.stopAskedBy} ${staging.earned}`));
}

/** A row of the job's menu. */
export function StopButton(props: Props) {
  const t = useStageTexts();
  return (
    <Opens label={t('stop')} variant="quietDanger" icon={OctagonPause} className="justify-start">
      {(close) => <AskSheet {...props} onClose={close} />}
    </Opens>
  );
}

function AskSheet({ onClose, ...props }: SheetProps) {
  const t = useStageTexts();
  return (
    <ReasonSheet
      title={t('stop')}
      note={t('stopNote')}
      isOptional
      phrases={[t('stopPlans'), t('stopDisagree'), ...(props.request.relation === 'owner' ? [t('stopMoney')] : [])]}
      confirm={t('askToStop')}
      isDangerous
      draft={`stop:${props.request.id}`}
      done={t('stopAskedToast')}
      run={(reason) => sendStop(props, reason).then(() => scrollTo(0, 0))}
      onClose={onClose}
    >
      <Reckoning {...props} />
    </ReasonSheet>
  );
}

/** While one side waits for the other's answer. */
export function StopAsked({ request, staging }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const { stopAskedBy, earned } = staging;
  if (!stopAskedBy) return null;
  const amount = format.pounds(earned);
  const goOn = (label: string, icon = X) => (
    <MoveButton variant="outline" icon={icon} run={() => sendMove(request.id, 'go-on')} done={t('goesOnToast')}>
      {label}
    </MoveButton>
  );

  if (stopAskedBy === request.relation) {
    return (
      <Notice
        tone="plain"
        icon={OctagonPause}
        title={t('youAskedToStop', { amount })}
        actions={goOn(t('takeBack'), Undo2)}
      >
        {t('untilTheyAgree')}
      </Notice>
    );
  }
  const reason = request.timeline.findLast(({ kind }) => kind === 'stopAsked')?.note;
  const answers = can('goOn', request) && (
    <>
      <Opens icon={Check} label={t('agree')}>
        {(close) => <AgreeSheet request={request} staging={staging} onClose={close} />}
      </Opens>
      {goOn(t('goOn'))}
    </>
  );
  return (
    <Notice tone="waiting" icon={OctagonPause} title={t(`${stopAskedBy}Asks`, { amount })} actions={answers}>
      {reason && <UserText>{reason}</UserText>}
    </Notice>
  );
}

function AgreeSheet({ onClose, ...current }: SheetProps) {
  const t = useStageTexts();
  // The yes is to the figures that the sheet opened with. If they change meanwhile, the server refuses it.
  const [props] = useState(current);
  return (
    <ConfirmSheet
      title={t('agreeAsk')}
      confirm={t('yesStop')}
      isDangerous
      done={t('stoppedToast')}
      run={() => sendStop(props)}
      onClose={onClose}
    >
      <Reckoning {...props} />
    </ConfirmSheet>
  );
}

/** Who would owe what, if the project stopped now. */
export function Reckoning({ request: { stages, bill }, staging: { earned } }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const accepted = acceptedTotalOf(stages);
  const extras = addUp(earned, -accepted);
  const paid = bill?.paid ?? 0;
  const balance = addUp(earned, -paid);
  const recorded = (bill?.payments ?? []).filter(({ status }) => status === 'recorded');
  const unconfirmed = addUp(...withoutRepeats(recorded).map(({ amount }) => amount));
  const unanswered = stages.filter(({ status }) => status === 'delivered').map(({ title }) => title);

  return (
    <>
      <dl className="flex flex-col gap-1 rounded-control bg-sand-50 p-3">
        <Row label={t('acceptedStages')}>{format.pounds(accepted)}</Row>
        {extras > 0 && <Row label={t('approvedExtras')}>{format.pounds(extras)}</Row>}
        {extras > 0 && <Row label={t('priceIfStopped')}>{format.pounds(earned)}</Row>}
        <Row label={t('paid')}>{format.pounds(paid)}</Row>
        {balance !== 0 && (
          <Row label={t(balance > 0 ? 'customerOwes' : 'workerReturns')}>
            <span className="text-lg text-petrol-700">{format.pounds(Math.abs(balance))}</span>
          </Row>
        )}
      </dl>
      {unconfirmed > 0 && <Notice tone="waiting">{t('unconfirmed', { amount: format.pounds(unconfirmed) })}</Notice>}
      {unanswered.length > 0 && <Notice tone="waiting">{t('notCounted', { stages: format.list(unanswered) })}</Notice>}
      <p className="text-sm text-muted">{t('daysFreed')}</p>
    </>
  );
}
