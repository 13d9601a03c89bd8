import { Wrench } from 'lucide-react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import type { EventKind, Mover } from '../../../contract/rules/lifecycles/request.ts';
import { ComingStep, PastStep } from '../../ui/Steps.tsx';
import { useJobTexts } from './job-texts.ts';

const setbacks: EventKind[] = [
  'priceDeclined',
  'priceLapsed',
  'takenBack',
  'gaveUp',
  'workerRemoved',
  'notFinished',
  'cancelled',
  'expired',
  'caseOpened',
  'claimed',
];

const caseOpeners: Partial<Record<Mover, 'caseByCustomer' | 'caseByWorker'>> = {
  owner: 'caseByCustomer',
  bookedWorker: 'caseByWorker',
};

/** What a booked job is waiting for now, and what comes after. */
function stepsAhead({ progress, priceConfirmed, status }: ServiceRequest) {
  if (status !== 'waitingForExecution' || !progress) return [];
  if (!priceConfirmed) return ['nextPrice', 'nextHandover'] as const;
  if (progress === 'finished') return ['nextHandover'] as const;
  return [progress === 'arrived' ? 'nextWork' : 'nextVisit', 'nextHandover'] as const;
}

export function Timeline({ request }: { request: ServiceRequest }) {
  const t = useJobTexts();
  return (
    <ol aria-label={t('timeline')} className="card px-4 py-2">
      {request.timeline.map(({ id, kind, mover, note, at }) => (
        <PastStep
          key={id}
          title={t((kind === 'caseOpened' && caseOpeners[mover]) || kind)}
          at={at}
          note={note}
          isSetback={setbacks.includes(kind)}
        />
      ))}
      {stepsAhead(request).map((step, index) => (
        <ComingStep key={step} title={t(step)} isNext={index === 0} icon={step === 'nextWork' ? Wrench : undefined} />
      ))}
    </ol>
  );
}
