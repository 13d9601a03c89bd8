// What needs saying about a request now, each with the buttons that answer it.
import { CalendarX, CircleX, Megaphone, RotateCw, TriangleAlert, Undo2 } from 'lucide-react';
import { useNavigate } from 'react-router';
import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { firstName } from '../../../contract/rules/input.ts';
import { canMoveRequest } from '../../../contract/rules/lifecycles/request.ts';
import { writeMenuChoice } from '../../../contract/rules/menu/menu-choice.ts';
import { paths, withQuery } from '../../../contract/rules/paths.ts';
import { later } from '../../platform/later.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { JobNotices } from '../jobs/JobNotices.tsx';
import { MoveButton } from '../jobs/MoveButton.tsx';
import { sendMove } from '../jobs/moves.ts';
import { useSetbackTexts } from '../jobs/setback-texts.ts';
import { isAwaited } from '../jobs/visits/phase.ts';
import { useRequestPageTexts } from './page-texts.ts';

const LostWorker = later(async () => (await import('./menu-jobs/LostWorker.tsx')).LostWorker);

// A customer never needs these.
const OwnOfferNotice = later(async () => (await import('./offers/OwnOfferNotice.tsx')).OwnOfferNotice);
const ProjectNotices = later(async () => (await import('./quotes/answers/ProjectNotices.tsx')).ProjectNotices);
const ToTheQuote = later(async () => (await import('./quotes/answers/ToTheQuote.tsx')).ToTheQuote);

interface Props {
  request: ServiceRequest;
}

export function RequestNotices({ request }: Props) {
  const t = useRequestPageTexts();
  const { kind, status, relation } = request;
  return (
    <>
      {status === 'cancelled' && <Notice tone="plain" icon={CircleX} title={t('cancelledTitle')} />}
      {status === 'expired' && <Expired request={request} />}
      {relation === 'formerWorker' && status !== 'cancelled' && status !== 'expired' && (
        <Notice tone="plain" title={t(status === 'pending' ? 'notYours' : 'givenToAnother')} />
      )}
      {status === 'pending' && kind !== 'menu' && <Pending request={request} />}
      {status === 'pending' && kind === 'menu' && relation === 'owner' && <LostWorker request={request} />}
      <JobNotices request={request} />
      {request.projectId && relation !== 'owner' && relation !== 'admin' && (
        <ToTheQuote projectId={request.projectId} />
      )}
      {request.hasClash && relation === 'owner' && (request.progress === null || isAwaited(request)) && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t('clash')}
        </Notice>
      )}
    </>
  );
}

function Expired({ request }: Props) {
  const t = useRequestPageTexts();
  const navigate = useNavigate();
  const repost = async () => navigate(paths.request((await sendMove(request.id, 'repost')).id));

  const action = request.repostedAs ? (
    <ButtonLink to={paths.request(request.repostedAs)}>{t('seeRepost')}</ButtonLink>
  ) : (
    <MoveButton icon={RotateCw} run={repost} done={t('reposted')}>
      {t(request.isProject ? 'repostProject' : 'repost')}
    </MoveButton>
  );
  const bookAgain = request.kind === 'menu' && request.relation === 'owner' && (
    <ButtonLink to={withQuery(paths.book, { items: writeMenuChoice(request.items) })}>{t('bookAgain')}</ButtonLink>
  );
  return (
    <Notice
      tone="plain"
      icon={CalendarX}
      title={t(request.isProject ? 'projectExpired' : 'expiredTitle')}
      actions={canMoveRequest('repost', request) ? action : bookAgain}
    />
  );
}

const setbacks = ['gaveUp', 'workerRemoved', 'priceDeclined', 'priceLapsed'] as const;

function Pending({ request }: Props) {
  const t = useRequestPageTexts();
  const events = useSetbackTexts();
  const { id, ownOffer, isDeclined, offerCount } = request;
  const isWorker = request.relation !== 'owner' && request.relation !== 'admin';
  const name = firstName(request.worker?.name ?? '');
  const latest = request.timeline.findLast(({ kind }) => kind !== 'inspectionDropped');
  const setback = setbacks.find((kind) => kind === latest?.kind);

  const chooseDate = canMoveRequest('edit', request) && (
    <ButtonLink to={withQuery(paths.newRequest, { edit: id })}>{t('chooseNewDate')}</ButtonLink>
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
      {request.relation === 'owner' && setback && !isDeclined && (
        <Notice tone="waiting" icon={Undo2} title={events(setback)}>
          {!request.isDirect && !request.needsNewDate && t('reopened')}
        </Notice>
      )}
      {request.needsNewDate && (
        <Notice tone="danger" icon={CalendarX} title={t('needsNewDate')} actions={chooseDate}>
          {t('needsNewDateText')}
        </Notice>
      )}
      {canMoveRequest('openToAll', request) && (
        <Notice
          tone={isDeclined ? 'danger' : 'info'}
          title={t(isDeclined ? 'namedDeclined' : 'awaitingNamed', { name })}
          actions={openToAll}
        >
          {isDeclined ? t('waitsForYou') : !offerCount && t('awaitingNamedText')}
        </Notice>
      )}
      {isWorker &&
        (request.isProject ? <ProjectNotices request={request} /> : ownOffer && <OwnOfferNotice offer={ownOffer} />)}
    </>
  );
}
