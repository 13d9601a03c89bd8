import { ClockAlert } from 'lucide-react';
import type { DayVisit } from '../../../../contract/api/requests/agenda.ts';
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { useNow } from '../../../i18n/clock.ts';
import { Skeleton } from '../../../ui/States.tsx';
import { can } from '../../jobs/moves.ts';
import { nextStepOf, StepButton } from '../../jobs/StepButtons.tsx';
import { useAlertTexts } from '../../jobs/visits/alerts/texts.ts';
import { latestAlertOf } from '../../jobs/visits/phase.ts';
import { useRequest } from '../api.ts';
import { DealingAction } from './DealingAction.tsx';

/** From this long before the start, a worker who never said "on my way" may be at the door. */
const EARLY_ARRIVAL = 20 * MINUTE;

/** On the card of a visit that is near or has begun: what its customer has said, and the worker's next step. */
export function VisitSteps({ visit, isNext }: { visit: DayVisit; isNext: boolean }) {
  const alertTexts = useAlertTexts();
  const now = useNow();
  const { data: request, isLoading } = useRequest(visit.request.id);
  if (!request) return isLoading && <Skeleton count={1} shape="h-12 rounded-control" />;

  const alert = latestAlertOf(request);
  const news = alert === 'heldUp' ? 'heldUpOwn' : (alert === 'workerLate' || alert === 'workerAbsent') && alert;
  const step = nextStepOf(request, now);
  const mayBeThere = step === 'setOff' && after(now, EARLY_ARRIVAL) >= new Date(visit.startsAt);
  const variant = isNext && visit.progress !== 'booked' ? 'main' : 'outline';

  return (
    <>
      {news && (
        <p className="flex gap-2 text-sm font-bold text-danger">
          <ClockAlert size={18} className="mt-0.5" />
          {alertTexts(`${news}Title`)}
        </p>
      )}
      <div className="relative flex flex-wrap gap-2 empty:hidden [&>button]:flex-auto [&>button]:gap-1! [&>button]:px-1!">
        {can('answerDate', request) && <DealingAction request={request} offer={null} />}
        {step && <StepButton key={step} step={step} request={request} variant={variant} />}
        {mayBeThere && <StepButton step="arrive" request={request} variant="outline" />}
      </div>
    </>
  );
}
