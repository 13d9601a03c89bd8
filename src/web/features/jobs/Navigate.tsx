import { Navigation } from 'lucide-react';
import type { RequestSummary } from '../../../contract/api/requests/requests.ts';
import { directionsTo } from '../../../contract/rules/places/directions.ts';
import { buttonStyle, type Look } from '../../ui/Button.tsx';
import { useJobTexts } from './texts.ts';
import { isAwaited } from './visits/phase.ts';

/** The viewer is the worker of a confirmed job, and has still to get there. */
export function canNavigate({ relation, status, priceConfirmed, progress }: RequestSummary): boolean {
  return relation === 'bookedWorker' && status === 'waitingForExecution' && priceConfirmed && isAwaited({ progress });
}

export function Navigate({
  request,
  variant = 'outline',
  className,
}: { request: RequestSummary } & Pick<Look, 'variant' | 'className'>) {
  const t = useJobTexts();
  return (
    <a href={directionsTo(request)} target="_blank" rel="noreferrer" className={buttonStyle(variant, className)}>
      <Navigation size={20} />
      {t('navigate')}
    </a>
  );
}
