import { Wrench } from 'lucide-react';
import type { EventKind, TimelineEvent } from '../../../contract/api/timeline/timeline.ts';
import type { JobState } from '../../../contract/rules/lifecycles/job.ts';
import { ByClerk } from '../../shared/site/ByClerk.tsx';
import { ComingStep, PastStep } from '../../ui/Steps.tsx';
import { useTimelineTexts } from './timeline-texts.ts';

const setbacks: EventKind[] = [
  'priceDeclined',
  'priceLapsed',
  'takenBack',
  'gaveUp',
  'workerRemoved',
  'heldUp',
  'runningLate',
  'nobodyHome',
  'workerLate',
  'workerAbsent',
  'wrongCodes',
  'notFinished',
  'inspectionDropped',
  'stageMissing',
  'stopAsked',
  'cancelled',
  'expired',
  'caseOpened',
  'assignmentDeclined',
  'assignmentWithdrawn',
  'assignmentLapsed',
];

/** Some events are told by who made them. */
function titleOf({ kind, mover }: Pick<TimelineEvent, 'kind' | 'mover'>) {
  if (kind === 'caseOpened' && mover === 'owner') return 'caseByCustomer';
  if (kind === 'caseOpened' && mover === 'bookedWorker') return 'caseByWorker';
  return kind === 'stageAccepted' && mover === 'clock' ? 'stageAcceptedBySilence' : kind;
}

type OpenJob = Pick<JobState, 'progress' | 'priceConfirmed'>;

/** What an open job is waiting for now, and what comes after. */
function stepsAhead({ progress, priceConfirmed }: OpenJob) {
  if (!priceConfirmed) return ['nextPrice', 'nextHandover'] as const;
  if (progress === 'finished') return ['nextHandover'] as const;
  return [progress === 'arrived' ? 'nextWork' : 'nextVisit', 'nextHandover'] as const;
}

export function Timeline({ events, openJob }: { events: TimelineEvent[]; openJob: OpenJob | undefined }) {
  const ahead = openJob ? stepsAhead(openJob) : [];
  const t = useTimelineTexts();
  return (
    <ol aria-label={t('timeline')} className="card px-4 py-2">
      {events.map(({ id, kind, mover, clerkName, note, at }) => (
        <PastStep key={id} title={t(titleOf({ kind, mover }))} at={at} note={note} isSetback={setbacks.includes(kind)}>
          <ByClerk name={clerkName} />
        </PastStep>
      ))}
      {ahead.map((step, index) => (
        <ComingStep key={step} title={t(step)} isNext={index === 0} icon={step === 'nextWork' ? Wrench : undefined} />
      ))}
    </ol>
  );
}
