// What a caller can say yes or no to on one request.
import { Check, CircleCheck, KeyRound } from 'lucide-react';
import type { Extra } from '../../../../contract/api/jobs/bill.ts';
import { canAccept } from '../../../../contract/rules/lifecycles/request.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useAction } from '../../../platform/actions.ts';
import { api } from '../../../platform/api.ts';
import { pollInterval } from '../../../platform/connection.ts';
import { later } from '../../../platform/later.tsx';
import { useApi } from '../../../platform/queries.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { CancelByPhone } from '../../../shared/console/callers/CancelByPhone.tsx';
import { useCallerTexts } from '../../../shared/console/callers/texts.ts';
import { TrackRecord } from '../../../shared/workers/WorkerLine.tsx';
import { Button } from '../../../ui/Button.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { can } from '../../jobs/moves.ts';
import { canBook } from '../offers/offer-kinds.ts';
import { useOfferTitle } from './offer-title.ts';
import { Question } from './Question.tsx';
import { usePhoneTexts } from './texts.ts';
import type { AnswerProps } from './yes-form.ts';

const AcceptByPhone = laterSheet(async () => (await import('./AcceptByPhone.tsx')).AcceptByPhone);
const ApproveByPhone = laterSheet(async () => (await import('./ApproveByPhone.tsx')).ApproveByPhone);
const ProjectByPhone = later(async () => (await import('./ProjectByPhone.tsx')).ProjectByPhone);

export function PhoneAnswers({ caller, request: seen }: AnswerProps) {
  const t = usePhoneTexts();
  const shared = useCallerTexts();
  const format = useFormat();
  // The clerk has the customer's moves.
  const request = { ...seen, relation: 'owner' as const };
  const { id, status, progress, bill, dateProposal } = request;
  const params = { userId: caller.id, id };
  const sendCode = useAction(() => api('POST /api/admin/callers/{userId}/requests/{id}/door-code', { params }));
  const needsDoorCode = can('shareVisit', request) && (progress === 'booked' || progress === 'onTheWay');
  const extras = can('answerExtra', request) ? bill?.extras.filter((extra) => extra.status === 'asked') : [];

  return (
    <div className="flex flex-col gap-2">
      {status === 'pending' && request.kind === 'offers' && <Offers caller={caller} request={request} />}
      {extras?.map((extra) => (
        <ExtraAnswer key={extra.id} caller={caller} request={request} extra={extra} />
      ))}
      {dateProposal && can('answerDate', request) && <DateAnswer params={params} startsAt={dateProposal.startsAt} />}
      {request.staging && can('askToStop', request) && (
        <ProjectByPhone caller={caller} request={request} staging={request.staging} />
      )}
      {progress === 'finished' && can('complete', request) && (
        <Opens label={t('complete')} variant="tint" icon={CircleCheck}>
          {(close) => (
            <ConfirmSheet
              title={t('complete')}
              note={t('completeNote', { total: format.pounds(request.price) })}
              confirm={t('recordYes')}
              run={() => api('POST /api/admin/callers/{userId}/requests/{id}/complete', { params })}
              done={shared('recorded')}
              onClose={close}
            />
          )}
        </Opens>
      )}
      {caller.getsMessages && needsDoorCode && (
        <Button variant="tint" icon={KeyRound} isBusy={sendCode.isPending} onClick={() => sendCode.mutate()}>
          {t('sendCode')}
        </Button>
      )}
      {(status === 'pending' || can('cancel', request) || (can('cancelFinished', request) && !request.staging)) && (
        <CancelByPhone
          draft={`caller:cancel-request:${id}`}
          title={t('cancelRequest', { id })}
          note={progress === 'finished' ? t('cancelFinished') : undefined}
          run={(reason) => api('POST /api/admin/callers/{userId}/requests/{id}/cancel', { params, body: { reason } })}
        />
      )}
    </div>
  );
}

function Offers({ caller, request }: AnswerProps) {
  const t = usePhoneTexts();
  const format = useFormat();
  const titleOf = useOfferTitle(request);
  const params = { id: String(request.id) };
  const offers = useApi('GET /api/requests/{id}/offers', { params }, { refetchInterval: pollInterval }).data ?? [];

  return offers
    .filter((offer) => offer.status === 'pending' && (request.isProject || canAccept(request, offer)))
    .map((offer) => (
      <Question key={offer.id} title={titleOf(offer)} amount={offer.price}>
        <TrackRecord worker={offer.worker} />
        <UserText className="line-clamp-3 text-muted">{offer.message}</UserText>
        {offer.materialsTotal > 0 && <p>{t('plusMaterials', { amount: format.pounds(offer.materialsTotal) })}</p>}
        {canBook(request, offer) ? (
          <Opens label={t('accept')} variant="outline" icon={Check}>
            {(close) => <AcceptByPhone caller={caller} request={request} offer={offer} onClose={close} />}
          </Opens>
        ) : (
          <p className="font-bold text-amber-800">{t(offer.needsNewTime ? 'cannotBook' : 'noMoreInspections')}</p>
        )}
      </Question>
    ));
}

function ExtraAnswer({ caller, request, extra }: AnswerProps & { extra: Extra }) {
  const t = usePhoneTexts();
  const shared = useCallerTexts();
  const format = useFormat();
  const params = { userId: caller.id, id: extra.id };
  const decline = useAction(() => api('POST /api/admin/callers/{userId}/extras/{id}/decline', { params }), {
    done: shared('recorded'),
  });
  return (
    <Question title={t('extra')} amount={extra.amount}>
      <UserText className="text-muted">{extra.reason}</UserText>
      {extra.materials.length > 0 && <p>{format.list(extra.materials.map(({ name }) => name))}</p>}
      <div className="grid grid-cols-2 gap-2 *:[button]:px-2">
        <Opens label={t('yes')}>
          {(close) => <ApproveByPhone caller={caller} request={request} extra={extra} onClose={close} />}
        </Opens>
        <Button variant="outline" isBusy={decline.isPending} onClick={() => decline.mutate()}>
          {t('no')}
        </Button>
      </div>
    </Question>
  );
}

function DateAnswer({ params, startsAt }: { params: { userId: string; id: number }; startsAt: string }) {
  const t = usePhoneTexts();
  const shared = useCallerTexts();
  const format = useFormat();
  const answer = useAction(
    (agree: boolean) =>
      api('POST /api/admin/callers/{userId}/requests/{id}/answer-date', { params, body: { agree, startsAt } }),
    { done: shared('recorded') },
  );
  return (
    <Question title={t('proposed', { when: format.appointment(startsAt) })}>
      <div className="grid grid-cols-2 gap-2 *:[button]:px-2">
        <Button isBusy={answer.isPending} onClick={() => answer.mutate(true)}>
          {t('yes')}
        </Button>
        <Button variant="outline" isBusy={answer.isPending} onClick={() => answer.mutate(false)}>
          {t('no')}
        </Button>
      </div>
    </Question>
  );
}
