import { ClockAlert } from 'lucide-react';
import type { ServiceRequest } from '../../../../../contract/api/requests/requests.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { latestAlertOf } from '../phase.ts';
import { useAlertTexts } from './texts.ts';

/** Says what has happened, and what to do next. */
export function AlertNotice({ request }: { request: ServiceRequest }) {
  const t = useAlertTexts();
  const kind = latestAlertOf(request);
  if (!kind) return null;
  const raisedBy = kind === 'workerLate' || kind === 'workerAbsent' ? 'owner' : 'bookedWorker';
  const text = request.relation === raisedBy ? (`${kind}Own` as const) : kind;
  const isAbsence = kind === 'nobodyHome' || kind === 'workerAbsent';
  return (
    <Notice tone={isAbsence ? 'danger' : 'waiting'} icon={ClockAlert} title={t(`${text}Title`)}>
      {t(`${text}Next`)}
    </Notice>
  );
}
