import { TriangleAlert } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { WorkerLine } from '../../../shared/workers/WorkerLine.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Money, UserText } from '../../../ui/Text.tsx';
import type { TicksOf } from '../../jobs/materials/ticks.ts';
import { AcceptButton } from '../offers/AcceptButton.tsx';
import type { ChoosingProps } from '../offers/choosing-props.ts';
import { canBook } from '../offers/offer-kinds.ts';
import { RejectButton } from '../offers/RejectButton.tsx';
import { useOfferTexts } from '../offers/texts.ts';
import { PastWork } from './PastWork.tsx';
import { ProjectOfferTime } from './ProjectOfferTime.tsx';
import { useProjectTexts } from './texts.ts';

type Props = ChoosingProps & { ticksOf: TicksOf };

/** The soonest first. */
export function OffersToInspect({ offers, ...props }: Props & { offers: Offer[] }) {
  const t = useProjectTexts();
  const { project, inspections, relation } = props.request;
  if (offers.length === 0) return null;
  const sorted = offers.toSorted(
    (a, b) => Number(a.needsNewTime) - Number(b.needsNewTime) || a.startsAt.localeCompare(b.startsAt),
  );
  const canMakeRoom = inspections.some(({ status, progress }) => status !== 'completed' && progress === 'booked');

  return (
    <>
      <h3 className="mt-1 text-sm">{t('offersToInspect')}</h3>
      {project?.inspectionsLeft === 0 && relation === 'owner' && (
        <Notice tone="waiting">
          {t('noFourth', { most: limits.inspections })} {canMakeRoom && t('makeRoom')}
        </Notice>
      )}
      <ul aria-label={t('offersToInspect')} className="flex flex-col gap-2">
        {sorted.map((offer) => (
          <Card key={offer.id} offer={offer} {...props} />
        ))}
      </ul>
    </>
  );
}

function Card({ request, offer, ticksOf, chatWith }: Props & { offer: Offer }) {
  const t = useProjectTexts();
  const offerTexts = useOfferTexts();
  const { worker } = offer;
  const isOnOffer = canBook(request, offer);
  return (
    <li className="flex flex-col gap-2 card p-3">
      <WorkerLine worker={worker} />
      <PastWork offer={offer} />
      {offer.message && (
        <p className="text-sm text-muted">
          <UserText>{offer.message}</UserText>
        </p>
      )}
      {offer.voiceNote && <SavedVoiceNote note={offer.voiceNote} />}
      <div className="flex items-center justify-between gap-2">
        <ProjectOfferTime offer={offer} />
        <p className="flex flex-none flex-col items-end leading-tight text-petrol-700">
          <span className="text-xs text-muted">{t('inspectionFee')}</span>
          <Money amount={offer.price} className="text-xl" />
        </p>
      </div>
      {offer.hasClash && !offer.needsNewTime && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {offerTexts('workerClash')}
        </Notice>
      )}
      <div className="flex gap-2 *:first:flex-auto empty:hidden">
        {isOnOffer && <AcceptButton request={request} offer={offer} ticksOf={ticksOf} />}
        {chatWith?.(worker.id, isOnOffer ? worker.name : undefined)}
        <RejectButton request={request} offer={offer} />
      </div>
    </li>
  );
}
