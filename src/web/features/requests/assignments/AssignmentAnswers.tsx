import { Check } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { Assignment, RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { MoveButton } from '../../jobs/MoveButton.tsx';
import { sendMove } from '../../jobs/moves.ts';
import { CallAnswers } from '../urgent/CallAnswers.tsx';
import { useAssignmentTexts } from './texts.ts';

interface Props {
  request: RequestSummary;
  assignment: Assignment;
  onDeclined?: () => void;
}

/** The worker's yes is one tap. Work that is wanted now is answered like an urgent call, with an arrival time. */
export function AssignmentAnswers({ request, assignment, onDeclined }: Props) {
  const t = useAssignmentTexts();
  const format = useFormat();
  const navigate = useNavigate();
  const { id } = request;

  async function accept(): Promise<void> {
    await sendMove(id, 'confirm', { assignmentId: assignment.id });
    if (location.pathname !== paths.request(id)) void navigate(paths.request(id));
  }

  async function decline(): Promise<void> {
    await api('POST /api/requests/{id}/decline', { params: { id }, body: {} });
    onDeclined?.();
  }

  return (
    <div className="flex flex-col gap-2">
      {assignment.warrantyDays > 0 && (
        <p className="text-sm font-bold">{t('warranty', { days: assignment.warrantyDays })}</p>
      )}
      {assignment.startsAt === null ? (
        <CallAnswers request={request} onPassed={onDeclined} />
      ) : (
        <div className="grid grid-cols-[3fr_2fr] gap-2">
          <MoveButton icon={Check} run={accept} done={t('yours')} className="px-2!">
            {t('agree', { price: format.pounds(assignment.price) })}
          </MoveButton>
          <Opens label={t('cannot')} variant="outline" className="px-2!">
            {(close) => (
              <ConfirmSheet
                title={t('cannotAsk')}
                note={t('cannotNote')}
                confirm={t('cannot')}
                isDangerous
                done={t('declined')}
                run={decline}
                onClose={close}
              />
            )}
          </Opens>
        </div>
      )}
    </div>
  );
}
