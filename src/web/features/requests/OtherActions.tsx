import { CalendarClock, CircleX, Flag, Pencil } from 'lucide-react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { can } from '../../../contract/rules/lifecycles/request.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { sendMove, shown } from './api.ts';
import { useJobTexts } from './job-texts.ts';

const DateSheet = laterSheet(async () => (await import('./DateSheet.tsx')).DateSheet);

const row = 'justify-start';

/** The moves that are open, but are not the next step. */
export function OtherActions({ request }: { request: ServiceRequest }) {
  const t = useJobTexts();
  const { id } = request;
  const format = useFormat();
  const paid = request.bill?.paid;
  const aboutPaid = (text: 'paidHim' | 'gotFromHer') => (paid ? t(text, { amount: format.pounds(paid) }) : '');
  const opensCase = can('cancelFinished', request);
  const complaints =
    request.relation === 'owner' ? [t('reportNoShow'), t('reportFaulty')] : [t('reportNoAnswer'), t('reportUnpaid')];

  return (
    <div role="group" aria-label={t('moreActions')} className="flex flex-col card p-1 empty:hidden">
      {can('edit', request) && (
        <ButtonLink variant="quiet" icon={Pencil} to={`/add-service-request?edit=${id}`} className={row}>
          {t('edit')}
        </ButtonLink>
      )}
      {can('proposeDate', request) && (
        <Opens label={t('proposeDate')} variant="quiet" icon={CalendarClock} className={row}>
          {(close) => <DateSheet request={request} onClose={close} />}
        </Opens>
      )}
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
      {(can('cancel', request) || opensCase) && (
        <Opens label={t('cancel')} variant="quietDanger" icon={CircleX} className={row}>
          {(close) => (
            <ReasonSheet
              title={t('cancel')}
              note={opensCase ? t('cancelFinishedNote') : aboutPaid('paidHim')}
              phrases={opensCase ? complaints : [t('cancelSolved'), t('cancelPlans')]}
              confirm={t('cancel')}
              isDangerous
              draft={`cancel:${id}`}
              done={t(opensCase ? 'reported' : 'cancelledTitle')}
              run={(reason) => sendMove(id, 'cancel', { reason })}
              onClose={close}
            />
          )}
        </Opens>
      )}
      {can('remove', request) && (
        <Opens label={t('remove')} variant="quietDanger" icon={CircleX} className={row}>
          {(close) => (
            <ReasonSheet
              title={t('cancel')}
              note={t('removeNote')}
              confirm={t('cancel')}
              isDangerous
              draft={`remove:${id}`}
              done={t('cancelledTitle')}
              run={(reason) =>
                api('POST /api/admin/requests/{id}/cancel', { params: { id }, body: { reason } }).then(shown)
              }
              onClose={close}
            />
          )}
        </Opens>
      )}
      {can('giveUp', request) && (
        <Opens label={t('giveUp')} variant="quietDanger" icon={CircleX} className={row}>
          {(close) => (
            <ReasonSheet
              title={t('giveUp')}
              note={`${t('giveUpNote')} ${aboutPaid('gotFromHer')}`}
              phrases={[t('giveUpUrgent'), t('giveUpBigger')]}
              confirm={t('giveUp')}
              isDangerous
              draft={`give-up:${id}`}
              done={t('gaveUpToast')}
              run={(reason) => sendMove(id, 'give-up', { reason })}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </div>
  );
}
