// The moves that a job allows beside its next step, as rows of a menu.
import { CalendarClock, CircleX, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { useNow } from '../../i18n/clock.ts';
import { later } from '../../platform/later.tsx';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { can, sendMove } from './moves.ts';
import { usePaidNote } from './payments/money.ts';
import { nextStepOf, openSteps, StepButton } from './StepButtons.tsx';
import { useJobTexts } from './texts.ts';
import { ShareButton, UnshareButton } from './visits/sharing/ShareButtons.tsx';
import type { Slot } from './visits/SlotFields.tsx';
import { isUnderWay } from './visits/phase.ts';

const DateSheet = laterSheet(async () => (await import('./visits/DateSheet.tsx')).DateSheet);

const StopButton = later(async () => (await import('./stages/Stopping.tsx')).StopButton, { showsFailure: false });

const row = 'justify-start';

/** Ready reasons for reporting a problem. */
export function useComplaints({ relation }: ServiceRequest): string[] {
  const t = useJobTexts();
  return relation === 'owner' ? [t('reportNoShow'), t('reportFaulty')] : [t('reportNoAnswer'), t('reportUnpaid')];
}

/** `changeTime` takes the place of proposing a time. */
export function JobActions({ request, changeTime }: { request: ServiceRequest; changeTime?: ReactNode }) {
  const t = useJobTexts();
  const complaints = useComplaints(request);
  const { id, staging } = request;
  const now = useNow();
  const next = nextStepOf(request, now);
  const hasBar = next !== undefined || isUnderWay(request, now);
  // Until some of the work is delivered, either side can end it alone.
  const mustAskToStop = can('askToStop', request) && !can('cancel', request) && !can('giveUp', request);
  const isCustomer = request.relation === 'owner';
  const time = changeTime ?? <ProposeDate request={request} />;

  return (
    <>
      {/* A customer moves a visit more often than completing one that has not begun. */}
      {isCustomer && time}
      {openSteps(request).map(
        (step) =>
          step !== next && <StepButton key={step} step={step} request={request} variant="quiet" className={row} />,
      )}
      {hasBar && can('shareVisit', request) && <ShareButton request={request} variant="quiet" className={row} />}
      {request.sharedLink && <UnshareButton request={request} variant="quiet" className={row} />}
      {!isCustomer && time}
      {can('report', request) && (
        <Opens label={t('report')} variant="quiet" icon={Flag} className={row}>
          {(close) => (
            <ReasonSheet
              title={t('report')}
              note={t('reportNote')}
              phrases={complaints}
              confirm={t('sendReport')}
              draft={`report:${id}`}
              done={t('reported')}
              run={(reason) => sendMove(id, 'report', { reason })}
              onClose={close}
            />
          )}
        </Opens>
      )}
      <GiveUp request={request} />
      {mustAskToStop && staging?.stopAskedBy === null && <StopButton request={request} staging={staging} />}
    </>
  );
}

export function ProposeDate({ request, suggested }: { request: ServiceRequest; suggested?: Slot }) {
  const t = useJobTexts();
  return (
    can('proposeDate', request) && (
      <Opens label={t('proposeDate')} variant="quiet" icon={CalendarClock} className={row}>
        {(close) => <DateSheet request={request} suggested={suggested} onClose={close} />}
      </Opens>
    )
  );
}

export function GiveUp({ request }: { request: ServiceRequest }) {
  const t = useJobTexts();
  const { id, bill } = request;
  const aboutPaid = usePaidNote(bill, request.relation);
  return (
    can('giveUp', request) && (
      <Opens label={t('giveUp')} variant="quietDanger" icon={CircleX} className={row}>
        {(close) => (
          <ReasonSheet
            title={t('giveUp')}
            note={`${t('giveUpNote')} ${aboutPaid}`}
            phrases={[
              ...(request.alerts.includes('nobodyHome') ? [t('reportNoAnswer')] : []),
              t('giveUpUrgent'),
              t('giveUpBigger'),
            ]}
            confirm={t('giveUp')}
            isDangerous
            draft={`give-up:${id}`}
            done={t('gaveUpToast')}
            run={(reason) => sendMove(id, 'give-up', { reason })}
            onClose={close}
          />
        )}
      </Opens>
    )
  );
}
