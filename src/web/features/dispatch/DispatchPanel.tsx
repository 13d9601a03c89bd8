// The part of a request's page in which staff find it a worker.
import { CalendarClock, Megaphone, PhoneCall, Undo2, UserPlus, UserX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Dispatch } from '../../../contract/api/dispatch/dispatch.ts';
import type { Assignment } from '../../../contract/api/requests/requests.ts';
import { useFormat } from '../../i18n/format.ts';
import { api } from '../../platform/api.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { ConfirmSheet, Opens } from '../../platform/sheets/Sheets.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Loaded } from '../../ui/States.tsx';
import { useDispatch } from './api.ts';
import { Matching } from './Matching.tsx';
import { useReasonText } from './reason-text.ts';
import { useDispatchTexts } from './texts.ts';

const AssignSheet = laterSheet(async () => (await import('./AssignSheet.tsx')).AssignSheet);
const MoveSheet = laterSheet(async () => (await import('./MoveSheet.tsx')).MoveSheet);
const WidenSheet = laterSheet(async () => (await import('./WidenSheet.tsx')).WidenSheet);

/** The sheet that is open. It outlives its button, which another clerk's action may remove. */
type Sheet = { name: 'assign'; workerId?: string; workerAgreed?: boolean } | { name: 'widen' | 'move' };

export function DispatchPanel({ requestId }: { requestId: number }) {
  const t = useDispatchTexts();
  const reasonText = useReasonText();
  const [sheet, setSheet] = useState<Sheet>();
  const shared = { requestId, onClose: () => setSheet(undefined) };

  return (
    <Loaded query={useDispatch(requestId)}>
      {(dispatch) => {
        const { assignment, can, reason } = dispatch;
        const isStuck = can.assign && !assignment;
        return (
          <>
            {isStuck && (
              <Notice tone={reason.kind === 'hasOffers' ? 'info' : 'waiting'} icon={UserX} title={t('noWorker')}>
                {reasonText(reason)}
              </Notice>
            )}
            {assignment && (
              <Waiting requestId={requestId} dispatch={dispatch} assignment={assignment}>
                <Button
                  icon={PhoneCall}
                  className="px-2!"
                  onClick={() => setSheet({ name: 'assign', workerId: assignment.workerId, workerAgreed: true })}
                >
                  {t('recordYes')}
                </Button>
              </Waiting>
            )}
            <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap empty:hidden">
              {(can.assign || can.reassign) && (
                <Button
                  variant={isStuck ? 'primary' : 'outline'}
                  icon={UserPlus}
                  onClick={() => setSheet({ name: 'assign' })}
                >
                  {assignment ? t('assignOther') : t(can.assign ? 'assign' : 'reassign')}
                </Button>
              )}
              {can.widen && (
                <Button variant="outline" icon={Megaphone} onClick={() => setSheet({ name: 'widen' })}>
                  {t('widen')}
                </Button>
              )}
              {can.move && (
                <Button variant="outline" icon={CalendarClock} onClick={() => setSheet({ name: 'move' })}>
                  {t('move')}
                </Button>
              )}
            </div>
            <Matching dispatch={dispatch} onAssign={(workerId) => setSheet({ name: 'assign', workerId })} />
            {sheet?.name === 'assign' && (
              <AssignSheet {...shared} workerId={sheet.workerId} workerAgreed={sheet.workerAgreed} />
            )}
            {sheet?.name === 'widen' && <WidenSheet {...shared} dispatch={dispatch} />}
            {sheet?.name === 'move' && <MoveSheet {...shared} dispatch={dispatch} />}
          </>
        );
      }}
    </Loaded>
  );
}

interface WaitingProps {
  requestId: number;
  dispatch: Dispatch;
  assignment: Assignment;
  children: ReactNode;
}

function Waiting({ requestId, dispatch: { version, can }, assignment, children }: WaitingProps) {
  const t = useDispatchTexts();
  const format = useFormat();
  const { workerName: name, startsAt, isOverdue } = assignment;
  const withdraw = () =>
    api('POST /api/admin/requests/{id}/withdraw-assignment', { params: { id: requestId }, body: { version } });

  const actions = (
    <>
      {children}
      <Opens key={assignment.id} label={t('withdraw')} variant="outline" icon={Undo2} className="px-2!">
        {(close) => (
          <ConfirmSheet
            title={t('withdraw')}
            note={t('withdrawNote', { name })}
            confirm={t('withdraw')}
            isDangerous
            done={t('withdrawn')}
            run={withdraw}
            onClose={close}
          />
        )}
      </Opens>
    </>
  );
  return (
    <Notice
      tone={isOverdue ? 'danger' : 'waiting'}
      title={t(isOverdue ? 'silent' : 'waitsFor', { name })}
      actions={actions}
    >
      {t('asked', {
        ago: format.ago(assignment.assignedAt),
        when: startsAt ? format.appointment(startsAt) : t('asSoonAs'),
        price: format.pounds(assignment.price),
      })}{' '}
      {can.reassign && t('keptMeanwhile')}
    </Notice>
  );
}
