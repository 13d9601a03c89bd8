import { CalendarClock, Check, X } from 'lucide-react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { MoveButton } from '../MoveButton.tsx';
import { can, sendMove } from '../moves.ts';
import { useJobTexts } from '../texts.ts';

export function DateProposal({ request }: { request: ServiceRequest }) {
  const t = useJobTexts();
  const format = useFormat();
  if (!request.dateProposal) return null;
  const { startsAt } = request.dateProposal;
  const answer = (agree: boolean) => () => sendMove(request.id, 'answer-date', { agree, startsAt });

  const answers = can('answerDate', request) && (
    <>
      <MoveButton icon={Check} run={answer(true)} done={t('dateMoved')}>
        {t('accept')}
      </MoveButton>
      <MoveButton variant="outline" icon={X} run={answer(false)} done={t('dateAnswered')} className="px-2!">
        {t('keepDate')}
      </MoveButton>
    </>
  );
  return (
    <Notice
      tone="waiting"
      icon={CalendarClock}
      title={t('dateProposed', { when: format.appointment(startsAt) })}
      actions={answers}
    >
      {!answers && t('awaitingDate')}
    </Notice>
  );
}
