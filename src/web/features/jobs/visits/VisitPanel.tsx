import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { CallButtons } from '../Contacts.tsx';
import { AlertButtons } from './alerts/AlertButtons.tsx';
import { DoorCode } from './DoorCode.tsx';
import { isAwaited } from './phase.ts';
import { useVisitTexts } from './visit-texts.ts';

/** What the two sides need in order to meet: the code, and the ways to reach each other. */
export function VisitPanel({
  request,
  chatWith,
}: {
  request: ServiceRequest;
  chatWith: (userId: string) => ReactNode;
}) {
  const t = useVisitTexts();
  const { worker, customerId, doorCode, isDoorCodeLocked } = request;
  const isCustomer = request.relation === 'owner';
  const phone = isCustomer ? worker?.phone : request.phone;
  const otherId = isCustomer ? worker?.isActive && worker.id : customerId;

  return (
    <>
      {/* A customer has these only once the worker is overdue, and under the code they would be off the screen. */}
      {isCustomer && <AlertButtons request={request} />}
      {doorCode && !isDoorCodeLocked && isAwaited(request) && (
        <DoorCode code={doorCode} hasPhoto={Boolean(worker?.profileImage)} />
      )}
      {isCustomer && isDoorCodeLocked && request.progress !== 'finished' && (
        <Notice tone="danger" icon={ShieldAlert} title={t('codeStopped')}>
          {t('callBeforeOpening')}
        </Notice>
      )}
      {!isDoorCodeLocked && request.isAtDoorWithoutCode && (
        <Notice tone="waiting" icon={ShieldAlert} title={t('arrivedWithoutCode')}>
          {t('callBeforeOpening')}
        </Notice>
      )}
      <div className="flex gap-2 *:flex-auto *:flex-col *:gap-0.5! *:px-2! *:text-sm empty:hidden">
        {phone && <CallButtons phone={phone} />}
        {otherId && chatWith(otherId)}
      </div>
      {!isCustomer && <AlertButtons request={request} />}
    </>
  );
}
