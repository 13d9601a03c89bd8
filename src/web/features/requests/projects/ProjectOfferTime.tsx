import { CalendarCheck, CalendarClock, CalendarX } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Fact } from '../../../ui/Text.tsx';
import { spanOf } from './compare-quotes.ts';
import { useDaysText } from './QuotedStages.tsx';
import { useProjectTexts } from './texts.ts';

/** When the worker of an offer on a project would come, or why that can no longer be. */
export function ProjectOfferTime({ offer, isBeingBooked }: { offer: Offer; isBeingBooked?: boolean }) {
  const t = useProjectTexts();
  const format = useFormat();
  const daysOf = useDaysText();
  const span = spanOf(offer.stages);
  const when = span ? daysOf(span) : t('comesAt', { when: format.appointment(offer.startsAt) });

  function whyNot(): string {
    if (!span) return t(new Date(offer.startsAt) <= now() ? 'timePassed' : 'timeTaken');
    return span.from < cairoDay(now()) ? t('startPassed', { day: format.date(span.from) }) : t('daysTaken');
  }

  if (offer.needsNewTime)
    return (
      <Notice tone="waiting" icon={CalendarX} title={offer.isInspection ? undefined : t('cannotAccept')}>
        {whyNot()} {t('askForDates')}
      </Notice>
    );
  return isBeingBooked ? (
    <Notice tone="info" icon={CalendarCheck}>
      <b>{span ? t('booksDays', { days: when }) : when}</b>
    </Notice>
  ) : (
    <Fact icon={CalendarClock}>
      <b className="text-ink">{when}</b>
    </Fact>
  );
}
