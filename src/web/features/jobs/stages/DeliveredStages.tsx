import { BellRing, Check, Hourglass, X } from 'lucide-react';
import type { Stage } from '../../../../contract/api/projects/stages.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { canMoveStage } from '../../../../contract/rules/lifecycles/stage.ts';
import { hasExtraDaysAhead } from '../../../../contract/rules/projects/staging.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { sendOnce } from '../../../platform/once.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useBillTexts } from '../bill/texts.ts';
import { shown } from '../shown.ts';
import { Photos } from '../Photos.tsx';
import { useStageTexts } from './texts.ts';

const MissingSheet = laterSheet(async () => (await import('./MissingSheet.tsx')).MissingSheet);

/** The stages that wait for the customer, each with its photos and the two answers. */
export function DeliveredStages({ request }: { request: ServiceRequest }) {
  return request.stages
    .filter(({ status }) => status === 'delivered')
    .map((stage) => <DeliveredStage key={stage.id} request={request} stage={stage} />);
}

interface Props {
  request: ServiceRequest;
  stage: Stage;
}

function DeliveredStage({ request, stage }: Props) {
  const t = useStageTexts();
  const format = useFormat();
  const canAnswer = canMoveStage('accept', stage, request.relation);
  const isEarly = stage.deliveredAt !== null && cairoDay(new Date(stage.deliveredAt)) < stage.from;
  const actions = canAnswer && (
    <>
      <Opens icon={Check} label={t('accept')}>
        {(close) => <AcceptSheet request={request} stage={stage} onClose={close} />}
      </Opens>
      <Opens variant="outline" icon={X} label={t('missing')} className="gap-1! px-1! text-sm">
        {(close) => <MissingSheet stage={stage} onClose={close} />}
      </Opens>
    </>
  );

  return (
    <Notice
      tone={canAnswer ? 'waiting' : 'plain'}
      icon={canAnswer ? BellRing : Hourglass}
      title={t(canAnswer ? 'waitsForYou' : 'waitsForCustomer', { stage: stage.title })}
      actions={actions}
    >
      <div className="flex flex-col gap-2">
        {canAnswer && <Photos photos={stage.photos} />}
        {canAnswer && isEarly && <b>{t('cameEarly', { day: format.date(stage.from) })}</b>}
        {stage.dueAt && t('silenceAccepts', { day: format.date(stage.dueAt), amount: format.pounds(stage.amount) })}
      </div>
    </Notice>
  );
}

function AcceptSheet({ request: { stages, staging, bill }, stage, onClose }: Props & { onClose: () => void }) {
  const t = useStageTexts();
  const billTexts = useBillTexts();
  const format = useFormat();
  const isLast = stages.every(({ id, status }) => id === stage.id || status === 'accepted');
  const hasMoreDays = staging !== null && hasExtraDaysAhead(staging, now());
  const note = [
    t('acceptNote', { amount: format.pounds(stage.amount) }),
    isLast && t(hasMoreDays ? 'extraDaysLeft' : 'completesProject'),
    isLast && !hasMoreDays && bill?.extras.some(({ status }) => status === 'asked') && billTexts('willLapse'),
  ];
  const accept = (idempotencyKey: string) =>
    api('POST /api/stages/{id}/accept', { params: { id: stage.id } }, { idempotencyKey });

  return (
    <ConfirmSheet
      title={t('acceptAsk', { stage: stage.title })}
      note={note.filter(Boolean).join(' ')}
      confirm={t('yesAccept')}
      icon={Check}
      done={t('acceptedToast')}
      run={() => sendOnce(`accept-stage:${stage.id}`, accept).then(shown)}
      onClose={onClose}
    />
  );
}
