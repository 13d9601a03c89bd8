import { ListChecks } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { LineTable } from '../../../shared/quotes/LineTable.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Money, Row } from '../../../ui/Text.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import { Exclusions } from '../projects/Exclusions.tsx';
import { InspectionFates } from '../projects/InspectionFates.tsx';
import { ProjectOfferTime } from '../projects/ProjectOfferTime.tsx';
import { QuotedStages } from '../projects/QuotedStages.tsx';
import { useProjectTexts } from '../projects/texts.ts';
import { isOfferToInspect } from './offer-kinds.ts';
import { OfferedTime } from './OfferedTime.tsx';

/** What a yes commits to, for an offer that is accepted whole. The customer reads it, or a clerk reads it out. */
export function WholeTerms({ request, offer }: { request: ServiceRequest; offer: Offer }) {
  const t = useProjectTexts();
  const billTexts = useBillTexts();
  const isToInspect = isOfferToInspect(request, offer);
  const left = (request.project?.inspectionsLeft ?? 0) - 1;
  const rival = request.inspections.find(
    ({ status, startsAt }) =>
      status !== 'completed' && Math.abs(Date.parse(startsAt) - Date.parse(offer.startsAt)) < offer.minutes * MINUTE,
  );

  return (
    <>
      <dl>
        <Row label={isToInspect ? t('inspectionFee') : billTexts('labour')}>
          <span className="text-petrol-700">
            <Money amount={offer.price} className="text-2xl" />
          </span>
        </Row>
      </dl>
      {request.isProject ? <ProjectOfferTime offer={offer} isBeingBooked /> : <OfferedTime offer={offer} />}
      {isToInspect && (
        <Notice tone="waiting">
          <b>{t('onlyInspection')}</b> {left >= 0 && t(left > 0 ? 'leftAfterThis' : 'lastInspection', { count: left })}
        </Notice>
      )}
      {isToInspect && rival && (
        <Notice tone="danger">{t('sameTime', { name: `\u2068${rival.workerName}\u2069` })}</Notice>
      )}
      {!isToInspect && <InspectionFates inspections={request.inspections} hiredId={offer.worker.id} />}
      <QuotedStages stages={offer.stages} />
      {offer.items.length > 0 && (
        <Disclosure icon={ListChecks} title={t('linesCounted', { count: offer.items.length })}>
          <LineTable lines={offer.items} />
        </Disclosure>
      )}
      <Exclusions exclusions={offer.exclusions} />
    </>
  );
}
