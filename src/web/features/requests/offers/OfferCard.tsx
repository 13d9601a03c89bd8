import { ChevronDown, Search, ShieldCheck, TriangleAlert, Wrench } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { canAccept } from '../../../../contract/rules/lifecycles/request.ts';
import { addUp, formatPounds } from '../../../../contract/rules/money.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { LineTable } from '../../../shared/quotes/LineTable.tsx';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Distance } from '../../../shared/workers/Distance.tsx';
import { WorkerLine } from '../../../shared/workers/WorkerLine.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Fact, Money, UserText } from '../../../ui/Text.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import { MaterialTicks } from '../../jobs/materials/MaterialTicks.tsx';
import type { Ticks, TicksOf } from '../../jobs/materials/ticks.ts';
import { AgainstGuide } from '../../jobs/PriceGuide.tsx';
import { Exclusions } from '../projects/Exclusions.tsx';
import { AcceptButton } from './AcceptButton.tsx';
import type { ChoosingProps } from './choosing-props.ts';
import { OfferedTime } from './OfferedTime.tsx';
import { RejectButton } from './RejectButton.tsx';
import { useOfferTexts } from './texts.ts';

const useTexts = defineTexts({
  details: { ar: 'التفاصيل', en: 'Details' },
  ofWhichMaterials: { ar: 'منها خامات بـ {{amount}}', en: 'Includes {{amount}} for materials' },
  materialsLeftOut: { ar: 'من غير الخامات', en: 'Without the materials' },
  hasExclusions: { ar: 'في حاجات مش داخلة في السعر', en: 'Some things are not included' },
});

type Props = ChoosingProps & { offer: Offer; ticksOf: TicksOf };

/** Short enough for three to share a phone's screen. Whatever warns stays out of its fold. */
export function OfferCard({ offer, ticksOf, request, chatWith }: Props) {
  const t = useOfferTexts();
  const ticks = ticksOf(offer);
  const { id, name } = offer.worker;

  return (
    <li className="flex flex-col gap-1.5 card p-3">
      <WorkerLine worker={offer.worker} />
      <details className="group/offer">
        <Summary offer={offer} ticks={ticks} isInspection={request.isInspection} />
        <Details request={request} offer={offer} ticks={ticks} />
      </details>
      {offer.voiceNote && <SavedVoiceNote note={offer.voiceNote} />}
      <OfferedTime offer={offer} isBrief />
      {offer.hasClash && !offer.needsNewTime && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t('workerClash')}
        </Notice>
      )}
      <div className="flex gap-2 empty:hidden">
        {canAccept(request, offer) && (
          <AcceptButton request={request} offer={offer} ticksOf={ticksOf} chat={chatWith?.(id)} />
        )}
        {chatWith?.(id, name)}
        <RejectButton request={request} offer={offer} />
      </div>
    </li>
  );
}

function Summary({ offer, ticks, isInspection }: { offer: Offer; ticks: Ticks; isInspection: boolean }) {
  const t = useTexts();
  const billTexts = useBillTexts();
  const hasMaterials = offer.materials.length > 0;
  const priceName = hasMaterials ? 'total' : isInspection ? 'inspection' : 'labour';

  return (
    <summary className="flex min-h-12 list-none items-center gap-2 rounded-control bg-sand-50 px-2 py-0.5 group-open/offer:py-2">
      <span className="flex min-w-0 flex-1 flex-col items-start text-xs leading-snug text-muted">
        {offer.message && (
          <UserText className="line-clamp-1 text-sm text-ink group-open/offer:line-clamp-none">
            {offer.message}
          </UserText>
        )}
        {isInspection && <b className="text-amber-800">{billTexts('inspectionOnly')}</b>}
        {offer.exclusions.length > 0 && <b className="text-amber-800">{t('hasExclusions')}</b>}
        {hasMaterials ? (
          <span>
            {ticks.total > 0 ? t('ofWhichMaterials', { amount: formatPounds(ticks.total) }) : t('materialsLeftOut')}
          </span>
        ) : (
          offer.warrantyDays > 0 && <span className="group-open/offer:hidden">{warrantyOf(offer, billTexts)}</span>
        )}
      </span>
      <span className="flex flex-none flex-col items-end leading-tight">
        <span className="text-xs text-muted">{billTexts(priceName)}</span>
        <span aria-live="polite" className="text-petrol-700">
          <Money amount={addUp(offer.price, ticks.total)} className="text-xl" />
        </span>
      </span>
      <span className="sr-only">{t('details')}</span>
      <ChevronDown size={20} className="text-petrol-700 transition group-open/offer:rotate-180" />
    </summary>
  );
}

function Details({ request, offer, ticks }: Pick<Props, 'request' | 'offer'> & { ticks: Ticks }) {
  const t = useOfferTexts();
  const billTexts = useBillTexts();
  const { isInspection, relation, serviceId, city } = request;

  return (
    <div className="flex flex-col gap-2 pt-3 pb-1">
      <div className="flex items-center gap-2 font-bold">
        {isInspection ? <Search size={18} /> : <Wrench size={18} />}
        {billTexts(isInspection ? 'inspection' : 'labour')}
        {relation === 'owner' && offer.price <= request.price && <Badge tone="success">{t('inBudget')}</Badge>}
        <span className="ms-auto text-petrol-700">
          <Money amount={offer.price} />
        </span>
      </div>
      {!isInspection && <AgainstGuide price={offer.price} serviceId={serviceId} city={city} />}
      <LineTable lines={offer.items} />
      <Exclusions exclusions={offer.exclusions} />
      <MaterialTicks ticks={ticks} isFixed={!canAccept(request, offer)} />
      <div className="flex flex-wrap gap-x-4 empty:hidden">
        {offer.warrantyDays > 0 && <Fact icon={ShieldCheck}>{warrantyOf(offer, billTexts)}</Fact>}
        <Distance km={offer.distanceKm} />
      </div>
    </div>
  );
}

function warrantyOf({ warrantyDays: count }: Offer, billTexts: ReturnType<typeof useBillTexts>): string {
  return billTexts('warrantyOf', { days: billTexts('days', { count }) });
}
