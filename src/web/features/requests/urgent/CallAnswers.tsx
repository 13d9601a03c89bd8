import clsx from 'clsx';
import { Check, Minus, Plus, X } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { usualEtaMinutes } from '../../../../contract/rules/urgent-calls.ts';
import { useDuration } from '../../../i18n/duration.ts';
import { useAction } from '../../../platform/actions.ts';
import { api, refusalOf } from '../../../platform/api.ts';
import { whenReachable } from '../../../platform/reachable.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { toast } from '../../../ui/toasts.ts';
import { sendMove } from '../../jobs/moves.ts';
import { useAnswerTexts } from './texts.ts';

const STEP_MINUTES = 5;

interface Props {
  request: RequestSummary;
  /** On the full-screen card, which is dark. */
  isOnCard?: boolean;
  onTaken?: () => void;
  onPassed?: () => void;
}

/** A called worker's yes is one tap, with the arrival time that the distance suggests unless the worker changes it first. */
export function CallAnswers({ request: { id, distanceKm, assignment }, isOnCard = false, onTaken, onPassed }: Props) {
  const t = useAnswerTexts();
  const duration = useDuration();
  const navigate = useNavigate();
  const [etaMinutes, setEtaMinutes] = useState(usualEtaMinutes(distanceKm));
  const change = (by: number) => setEtaMinutes(Math.min(Math.max(etaMinutes + by, STEP_MINUTES), limits.etaMinutes));

  function showJob(): void {
    toast(t('yours'));
    onTaken?.();
    if (location.pathname !== paths.request(id)) void navigate(paths.request(id));
  }

  /** A yes that got no answer may have won. The call would then just vanish, as it does when another worker takes it. */
  async function findOutLater(): Promise<void> {
    await whenReachable();
    const request = await api('GET /api/requests/{id}', { params: { id } });
    if (request.relation === 'bookedWorker') showJob();
  }

  function followUp(error: unknown): void {
    if (!refusalOf(error)) findOutLater().catch(followUp);
  }

  const take = useAction(
    () =>
      sendMove(id, 'confirm', { etaMinutes, assignmentId: assignment?.id }).catch((error: unknown) => {
        followUp(error);
        throw error;
      }),
    { onDone: showJob },
  );
  const pass = useAction(() => api('POST /api/requests/{id}/decline', { params: { id }, body: {} }), {
    onDone: onPassed,
  });
  const stepStyle = isOnCard ? 'bg-white/10 hover:bg-white/20!' : 'bg-petrol-100 text-petrol-700';

  return (
    <div className={clsx('grid gap-2', !isOnCard && 'grid-cols-[2fr_1fr]')}>
      <div role="group" aria-label={t('howSoon')} className="col-span-full flex items-center gap-1">
        <span className="flex-1 text-sm font-bold">{t('howSoon')}</span>
        <IconButton icon={Minus} label={t('sooner')} onClick={() => change(-STEP_MINUTES)} className={stepStyle} />
        <output className="w-24 text-center leading-tight font-bold">{duration(etaMinutes)}</output>
        <IconButton icon={Plus} label={t('later')} onClick={() => change(STEP_MINUTES)} className={stepStyle} />
      </div>
      <Button
        variant={isOnCard ? 'main' : 'primary'}
        icon={Check}
        isBusy={take.isPending}
        onClick={() => !pass.isPending && take.mutate()}
        className={clsx(isOnCard && 'min-h-21! gap-3! rounded-panel! [&>svg]:size-9')}
      >
        <span>
          <span className={clsx('block', isOnCard && 'text-3xl leading-normal font-extrabold')}>{t('coming')}</span>{' '}
          <span className="block text-sm">{t('thereIn', { duration: duration(etaMinutes) })}</span>
        </span>
      </Button>
      <Button
        variant={isOnCard ? 'onDark' : 'outline'}
        icon={X}
        isBusy={pass.isPending}
        onClick={() => !take.isPending && pass.mutate()}
        className={isOnCard ? 'min-h-15! rounded-panel! bg-petrol-900 text-xl' : 'gap-1! px-1! text-sm'}
      >
        {t('cannot')}
      </Button>
    </div>
  );
}
