// What needs saying about a request now, each with the buttons that answer it.
import {
  CalendarClock,
  CalendarX,
  Check,
  CircleX,
  Flag,
  Megaphone,
  RotateCw,
  ShieldCheck,
  TriangleAlert,
  Undo2,
  X,
} from 'lucide-react';
import { useNavigate } from 'react-router';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { firstName } from '../../../contract/rules/input.ts';
import { can } from '../../../contract/rules/lifecycles/request.ts';
import { useFormat } from '../../i18n/format.ts';
import { SavedVoiceNote } from '../../shared/voice/VoicePlayer.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { UserText } from '../../ui/Text.tsx';
import { sendMove } from './api.ts';
import { useBillTexts } from './bill/texts.ts';
import { useJobTexts } from './job-texts.ts';
import { MoveButton } from './MoveButton.tsx';

interface Props {
  request: ServiceRequest;
}

export function RequestNotices({ request }: Props) {
  const t = useJobTexts();
  const billTexts = useBillTexts();
  const { status, relation } = request;
  return (
    <>
      {request.hasOpenClaim && (
        <Notice tone="waiting" icon={ShieldCheck} title={billTexts('claimOpen')}>
          {billTexts('claimOpenText')}
        </Notice>
      )}
      {request.hasOpenCase && !request.hasOpenClaim && (
        <Notice tone="danger" icon={Flag} title={t('caseOpenTitle')}>
          {t('caseOpenText')}
        </Notice>
      )}
      {status === 'cancelled' && <Notice tone="plain" icon={CircleX} title={t('cancelledTitle')} />}
      {status === 'expired' && <Expired request={request} />}
      {relation === 'formerWorker' && status !== 'cancelled' && status !== 'expired' && (
        <Notice tone="plain" title={t('notYours')} />
      )}
      {status === 'pending' && <Pending request={request} />}
      <OnTheClock request={request} />
      <DateProposal request={request} />
      {request.hasClash && relation === 'owner' && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t('clash')}
        </Notice>
      )}
    </>
  );
}

function Expired({ request }: Props) {
  const t = useJobTexts();
  const navigate = useNavigate();
  const repost = async () => navigate(`/Offers/${(await sendMove(request.id, 'repost')).id}`);

  const action = request.repostedAs ? (
    <ButtonLink to={`/Offers/${request.repostedAs}`}>{t('seeRepost')}</ButtonLink>
  ) : (
    <MoveButton icon={RotateCw} run={repost} done={t('reposted')}>
      {t('repost')}
    </MoveButton>
  );
  return <Notice tone="plain" icon={CalendarX} title={t('expiredTitle')} actions={can('repost', request) && action} />;
}

function Pending({ request }: Props) {
  const t = useJobTexts();
  const format = useFormat();
  const { id, ownOffer, isDeclined, offerCount } = request;
  const name = firstName(request.worker?.name ?? '');
  const lastEvent = request.timeline.at(-1);
  const offerTitles = { pending: 'ownOfferPending', setAside: 'ownOfferStale', rejected: 'ownOfferClosed' } as const;
  const offerTitle =
    ownOffer && ownOffer.status in offerTitles && offerTitles[ownOffer.status as keyof typeof offerTitles];

  const chooseDate = can('edit', request) && (
    <ButtonLink to={`/add-service-request?edit=${id}`}>{t('chooseNewDate')}</ButtonLink>
  );
  const openToAll = (
    <MoveButton
      variant={isDeclined ? 'primary' : 'outline'}
      icon={Megaphone}
      run={() => sendMove(id, 'open-to-all')}
      done={t('openedToAll')}
    >
      {t('openToAll')}
    </MoveButton>
  );

  return (
    <>
      {request.relation === 'owner' &&
        (lastEvent?.kind === 'gaveUp' || lastEvent?.kind === 'priceDeclined' || lastEvent?.kind === 'priceLapsed') && (
          <Notice tone="waiting" icon={Undo2} title={t(lastEvent.kind)}>
            {t('reopened')}
          </Notice>
        )}
      {request.needsNewDate && (
        <Notice tone="danger" icon={CalendarX} title={t('needsNewDate')} actions={chooseDate}>
          {t('needsNewDateText')}
        </Notice>
      )}
      {can('openToAll', request) && (
        <Notice
          tone={isDeclined ? 'danger' : 'info'}
          title={t(isDeclined ? 'namedDeclined' : 'awaitingNamed', { name })}
          actions={openToAll}
        >
          {!isDeclined && !offerCount && t('awaitingNamedText')}
        </Notice>
      )}
      {offerTitle && (
        <Notice
          tone={ownOffer.status === 'rejected' ? 'plain' : 'waiting'}
          title={`${t(offerTitle)}: ${format.pounds(ownOffer.price)}`}
        >
          <UserText>{ownOffer.message}</UserText>
          {ownOffer.voiceNote && <SavedVoiceNote note={ownOffer.voiceNote} />}
        </Notice>
      )}
    </>
  );
}

/** A lower price that will lapse, or finished work that will complete itself. */
function OnTheClock({ request }: Props) {
  const t = useJobTexts();
  const format = useFormat();
  const { id, dueAt } = request;
  const isWorker = request.relation === 'bookedWorker';
  if (!dueAt) return null;

  if (request.priceConfirmed) {
    return (
      <Notice tone="waiting" title={t(isWorker ? 'awaitingCompletion' : 'finishedTitle')}>
        {t('completesAt', { when: format.date(dueAt) })}
      </Notice>
    );
  }
  const takeBack = can('takeBack', request) && (
    <MoveButton variant="outline" icon={Undo2} run={() => sendMove(id, 'take-back')} done={t('takenBackToast')}>
      {t('takeBack')}
    </MoveButton>
  );
  return (
    <Notice
      tone="waiting"
      title={t(isWorker ? 'lowerPriceAsked' : 'awaitingPrice', { price: format.pounds(request.price) })}
      actions={takeBack}
    >
      {t('lapsesAt', { when: format.appointment(dueAt) })}
    </Notice>
  );
}

function DateProposal({ request }: Props) {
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
