// A button for each step of a visit. The page's bar, its menu and the chat all show them.
import { CircleCheck, MapPinCheck, Motorbike } from 'lucide-react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { addUp } from '../../../contract/rules/money.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import type { Look } from '../../ui/Button.tsx';
import { useBillTexts } from './bill/texts.ts';
import { can, sendMove } from './moves.ts';
import { unrecordedOf } from './payments/money.ts';
import { useJobTexts } from './texts.ts';
import { hasBegun, hasStagesLeft, isUnderWay } from './visits/phase.ts';

const SetOffSheet = laterSheet(async () => (await import('./visits/SetOffSheet.tsx')).SetOffSheet);
const ArriveSheet = laterSheet(async () => (await import('./visits/ArriveSheet.tsx')).ArriveSheet);

type Props = Pick<Look, 'variant' | 'className'> & { request: ServiceRequest };

const buttons = { setOff: SetOff, arrive: Arrive, finish: Finish, complete: Complete };
export type Step = keyof typeof buttons;

/** The steps that the viewer can take, in their order. A project is finished stage by stage. */
export function openSteps(request: ServiceRequest): Step[] {
  return (Object.keys(buttons) as Step[]).filter(
    (step) => can(step, request) && !(hasStagesLeft(request) && step === 'finish'),
  );
}

/** A customer has none until the visit has begun. A project then has none while it has stages left. */
export function nextStepOf(request: ServiceRequest, now: Date): Step | undefined {
  if (isUnderWay(request, now) && hasStagesLeft(request)) return undefined;
  return openSteps(request).find((step) => step !== 'complete' || hasBegun(request, now));
}

export function StepButton({ step, ...props }: Props & { step: Step }) {
  const Button = buttons[step];
  return <Button {...props} />;
}

function SetOff({ request, ...look }: Props) {
  const t = useJobTexts();
  return (
    <Opens label={t('setOff')} icon={Motorbike} {...look}>
      {(close) => <SetOffSheet requestId={request.id} onClose={close} />}
    </Opens>
  );
}

function Arrive({ request, ...look }: Props) {
  const t = useJobTexts();
  return (
    <Opens label={t('arrive')} icon={MapPinCheck} {...look}>
      {(close) => <ArriveSheet request={request} onClose={close} />}
    </Opens>
  );
}

function Finish({ request: { id }, ...look }: Props) {
  const t = useJobTexts();
  return (
    <Opens label={t('finish')} icon={CircleCheck} {...look}>
      {(close) => (
        <ConfirmSheet
          title={t('finishAsk')}
          note={t('finishNote')}
          confirm={t('yesFinished')}
          icon={CircleCheck}
          done={t('customerTold')}
          run={() => sendMove(id, 'finished')}
          onClose={close}
        />
      )}
    </Opens>
  );
}

function Complete({ request, ...look }: Props) {
  const t = useJobTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const billTexts = useBillTexts();
  const { id, price, paymentMethod, bill } = request;
  const left = unrecordedOf(price, bill?.payments ?? []);
  const unconfirmed = addUp(bill?.remaining ?? price, -left);
  const note = [
    hasStagesLeft(request) ? t('acceptsAllStages') : '',
    left > 0 ? t('completeNote', { price: format.pounds(left), method: common(paymentMethod ?? 'cash') }) : '',
    unconfirmed > 0 ? billTexts('someUnconfirmed', { amount: format.pounds(unconfirmed) }) : '',
    bill?.remaining === 0 ? billTexts('allPaid') : '',
    bill?.extras.some(({ status }) => status === 'asked') ? billTexts('willLapse') : '',
  ];

  return (
    <Opens label={t('complete')} icon={CircleCheck} {...look}>
      {(close) => (
        <ConfirmSheet
          title={t('completeAsk')}
          note={note.join(' ')}
          confirm={t('yesComplete')}
          icon={CircleCheck}
          done={t('completedToast')}
          failed={t('completeFailed')}
          // The rating form takes the top of the page.
          run={() => sendMove(id, 'complete').then(() => scrollTo(0, 0))}
          onClose={close}
        />
      )}
    </Opens>
  );
}
