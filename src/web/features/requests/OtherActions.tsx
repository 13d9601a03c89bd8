import { CalendarClock, CircleX, Pencil } from 'lucide-react';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { canMoveRequest } from '../../../contract/rules/lifecycles/request.ts';
import { isInTimeToMove } from '../../../contract/rules/menu/menu-jobs.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { useNow } from '../../i18n/clock.ts';
import { api } from '../../platform/api.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Opens, ReasonSheet } from '../../platform/sheets/Sheets.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { JobActions, useComplaints } from '../jobs/JobActions.tsx';
import { can, sendMove } from '../jobs/moves.ts';
import { shown } from '../jobs/shown.ts';
import { usePaidNote } from '../jobs/payments/money.ts';
import { isAwaited } from '../jobs/visits/phase.ts';
import { useRequestPageTexts } from './page-texts.ts';

const MoveSheet = laterSheet(async () => (await import('./menu-jobs/MoveSheet.tsx')).MoveSheet);

const row = 'justify-start';

/** The moves that are open, but are not the next step. */
export function OtherActions({ request }: { request: ServiceRequest }) {
  const t = useRequestPageTexts();
  const { id } = request;
  const aboutPaid = usePaidNote(request.bill, request.relation);
  const aboutMaterials = request.bill?.orders.some(({ status }) => status === 'placed') ? t('cancelMaterials') : '';
  // A project that is under way is stopped instead.
  const opensCase = can('cancelFinished', request) && !request.staging;
  const complaints = useComplaints(request);
  const missed = request.alerts.some((kind) => kind !== 'nobodyHome') && isAwaited(request) ? [t('cancelMissed')] : [];
  const canEither = (name: 'cancel' | 'remove') => canMoveRequest(name, request) || can(name, request);
  const movesFreely = isInTimeToMove(request, useNow()) && can('moveFreely', request);
  const changeTime = (
    <Opens label={t('changeTime')} variant="quiet" icon={CalendarClock} className={row}>
      {(close) => <MoveSheet request={request} onClose={close} />}
    </Opens>
  );

  return (
    <div role="group" aria-label={t('moreActions')} className="flex flex-col card p-1 empty:hidden">
      {canMoveRequest('edit', request) && (
        <ButtonLink variant="quiet" icon={Pencil} to={withQuery(paths.newRequest, { edit: id })} className={row}>
          {t('edit')}
        </ButtonLink>
      )}
      <JobActions request={request} changeTime={movesFreely ? changeTime : undefined} />
      {(canEither('cancel') || opensCase) && (
        <Opens label={t('cancel')} variant="quietDanger" icon={CircleX} className={row}>
          {(close) => (
            <ReasonSheet
              title={t('cancel')}
              note={opensCase ? t('cancelFinishedNote') : `${aboutPaid} ${aboutMaterials}`.trim()}
              phrases={opensCase ? complaints : [...missed, t('cancelSolved'), t('cancelPlans')]}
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
      {canEither('remove') && (
        <Opens label={t('remove')} variant="quietDanger" icon={CircleX} className={row}>
          {(close) => (
            <ReasonSheet
              title={t('cancel')}
              note={request.staging?.earned ? t('removeStops') : `${t('removeNote')} ${aboutPaid}`}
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
    </div>
  );
}
