import { X } from 'lucide-react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { useNow } from '../../i18n/clock.ts';
import { later } from '../../platform/later.tsx';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { ActionBar } from '../../ui/Page.tsx';
import { can, sendMove } from './moves.ts';
import { canNavigate, Navigate } from './Navigate.tsx';
import { nextStepOf, StepButton } from './StepButtons.tsx';
import { useJobTexts } from './texts.ts';
import { ShareButton } from './visits/sharing/ShareButtons.tsx';
import { useSharingTexts } from './visits/sharing/texts.ts';
import { isUnderWay } from './visits/phase.ts';

const ProjectStep = later(async () => (await import('./stages/Stages.tsx')).ProjectStep, { showsFailure: false });

/** The viewer's next step on an open job, kept under the thumb. Its other steps are among `JobActions`. */
export function NextStep({ request }: { request: ServiceRequest }) {
  const t = useJobTexts();
  const sharing = useSharingTexts();
  const now = useNow();
  const step = nextStepOf(request, now);
  const { id } = request;

  if ((!step && isUnderWay(request, now)) || (request.staging && request.status === 'completed'))
    return <ProjectStep request={request} />;
  if (!step) {
    return (
      can('shareVisit', request) && (
        <ActionBar note={sharing('notAtHome')}>
          <ShareButton request={request} variant="main" />
        </ActionBar>
      )
    );
  }
  return (
    <ActionBar note={step === 'complete' && t('tryFirst')}>
      <div className="flex gap-2">
        <StepButton step={step} request={request} variant="main" className="flex-auto px-2!" />
        {canNavigate(request) && <Navigate request={request} className="px-3!" />}
        {can('denyFinish', request) && (
          <Opens label={t('denyFinish')} variant="outline" icon={X} className="px-2! text-sm">
            {(close) => (
              <ReasonSheet
                title={t('denyFinish')}
                label={t('whatIsLeft')}
                isOptional
                confirm={t('tellWorker')}
                draft={`not-finished:${id}`}
                done={t('workerTold')}
                run={(reason) => sendMove(id, 'not-finished', { reason })}
                onClose={close}
              />
            )}
          </Opens>
        )}
      </div>
    </ActionBar>
  );
}
