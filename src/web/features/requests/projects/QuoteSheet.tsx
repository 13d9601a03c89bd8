import { ShieldCheck, ShieldOff } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { canAccept } from '../../../../contract/rules/lifecycles/request.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { LineTable } from '../../../shared/quotes/LineTable.tsx';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Distance } from '../../../shared/workers/Distance.tsx';
import { WorkerLine } from '../../../shared/workers/WorkerLine.tsx';
import { Badge } from '../../../ui/Badge.tsx';
import { Dialog, SheetFoot } from '../../../ui/Dialog.tsx';
import { Fact, Money, Row, UserText } from '../../../ui/Text.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import { MaterialTicks } from '../../jobs/materials/MaterialTicks.tsx';
import type { TicksOf } from '../../jobs/materials/ticks.ts';
import { AcceptButton } from '../offers/AcceptButton.tsx';
import type { ChoosingProps } from '../offers/choosing-props.ts';
import { RejectButton } from '../offers/RejectButton.tsx';
import { useOfferTexts } from '../offers/texts.ts';
import { AskForNewQuote } from './AskForNewQuote.tsx';
import { Exclusions } from './Exclusions.tsx';
import { PastWork } from './PastWork.tsx';
import { ProjectOfferTime } from './ProjectOfferTime.tsx';
import { QuotedStages } from './QuotedStages.tsx';
import { useProjectTexts } from './texts.ts';

type Props = ChoosingProps & { quote: Offer; ticksOf: TicksOf; onClose: () => void };

/** One quote, whole. */
export function QuoteSheet({ request, quote, ticksOf, chatWith, onClose }: Props) {
  const t = useProjectTexts();
  const offerTexts = useOfferTexts();
  const billTexts = useBillTexts();
  const { worker, price, warrantyDays: count } = quote;
  const ticks = ticksOf(quote);
  const isOnOffer = canAccept(request, quote);
  const chat = chatWith?.(worker.id);

  return (
    <Dialog title={t('quoteOf', { name: firstName(worker.name) })} onClose={onClose}>
      <WorkerLine worker={worker} detail={<Distance km={quote.distanceKm} />} />
      {quote.message && (
        <p className="text-muted">
          <UserText>{quote.message}</UserText>
        </p>
      )}
      {quote.voiceNote && <SavedVoiceNote note={quote.voiceNote} />}
      <ProjectOfferTime offer={quote} />
      <div>
        <LineTable lines={quote.items} />
        <p className="flex items-center gap-2 border-t pt-2 font-bold">
          {billTexts('labour')}
          {chat && price <= request.price && <Badge tone="success">{offerTexts('inBudget')}</Badge>}
          <span className="ms-auto text-petrol-700">
            <Money amount={price} />
          </span>
        </p>
      </div>
      <QuotedStages stages={quote.stages} />
      <Exclusions exclusions={quote.exclusions} />
      <Fact icon={count > 0 ? ShieldCheck : ShieldOff}>
        <b className="text-ink">
          {count > 0 ? billTexts('warrantyOf', { days: billTexts('days', { count }) }) : billTexts('noWarranty')}
        </b>
      </Fact>
      <MaterialTicks ticks={ticks} isFixed={!isOnOffer} />
      <PastWork offer={quote} />
      {chat && (isOnOffer ? <AskForNewQuote chat={chat} /> : chat)}
      <SheetFoot>
        <dl aria-live="polite">
          <Row label={billTexts(ticks.total > 0 ? 'withMaterials' : 'total')}>
            <Money amount={addUp(price, ticks.total)} className="text-2xl" />
          </Row>
        </dl>
        <div className="flex gap-2 empty:hidden">
          {isOnOffer && <AcceptButton request={request} offer={quote} ticksOf={ticksOf} chat={chat} />}
          <RejectButton request={request} offer={quote} />
        </div>
      </SheetFoot>
    </Dialog>
  );
}
