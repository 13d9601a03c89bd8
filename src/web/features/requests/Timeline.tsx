import clsx from 'clsx';
import { Check, Hourglass, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EventKind, Mover } from '../../../contract/request-lifecycle.ts';
import type { ServiceRequest } from '../../../contract/requests.ts';
import { useFormat } from '../../i18n/format.ts';
import { useJobTexts } from '../../i18n/job.ts';
import { UserText } from '../../ui/Text.tsx';

const setbacks: EventKind[] = [
  'priceDeclined',
  'priceLapsed',
  'takenBack',
  'gaveUp',
  'notFinished',
  'cancelled',
  'expired',
  'caseOpened',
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
  const format = useFormat();

  return (
    <ol aria-label={t('timeline')} className="card px-4 py-2">
      {request.timeline.map(({ id, kind, mover, note, at }) => (
        <Step
          key={id}
          isPast
          marker={
            setbacks.includes(kind) ? (
              <X className="bg-danger text-white" />
            ) : (
              <Check className="bg-petrol-700 text-white" />
            )
          }
        >
          <span className="flex flex-wrap items-baseline justify-between gap-x-3">
            {t((kind === 'caseOpened' && caseOpeners[mover]) || kind)}
            <time dateTime={at} className="text-xs text-muted">
              {format.moment(at)}
            </time>
          </span>
          {note && (
            <span className="block text-sm text-muted">
              <UserText>{note}</UserText>
            </span>
          )}
        </Step>
      ))}
      {stepsAhead(request).map((step, index) => {
        const Icon = step === 'nextWork' ? Wrench : Hourglass;
        return (
          <Step
            key={step}
            marker={
              index === 0 ? (
                <Icon className="bg-amber-400 text-petrol-900 ring-3 ring-amber-100" />
              ) : (
                <span className="block border-2 border-field bg-white" />
              )
            }
          >
            <span className={index === 0 ? 'font-bold' : 'text-muted'}>{t(step)}</span>
          </Step>
        );
      })}
    </ol>
  );
}

function Step({ marker, isPast, children }: { marker: ReactNode; isPast?: boolean; children: ReactNode }) {
  return (
    <li className="group relative flex gap-3 py-2.5">
      <span
        className={clsx(
          'absolute start-3.25 top-6 h-full w-0.5 group-last:hidden',
          isPast ? 'bg-petrol-700' : 'bg-sand-200',
        )}
      />
      <span className="relative *:size-7 *:rounded-full *:p-1.5">{marker}</span>
      <span className="min-w-0 flex-1">{children}</span>
    </li>
  );
}
