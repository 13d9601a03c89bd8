import { CalendarClock, CalendarX, Clock } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { useDuration } from '../../../i18n/duration.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { Fact } from '../../../ui/Text.tsx';
import { useOfferTimeTexts } from './time-texts.ts';

/** For the customer: whatever an offer says about time that the request does not. `isBrief` is for a card. */
export function OfferedTime({ offer, isBrief }: { offer: Offer; isBrief?: boolean }) {
  const t = useOfferTimeTexts();
  const format = useFormat();
  const duration = useDuration();
  if (offer.needsNewTime)
    return (
      <Notice tone="plain" icon={CalendarX}>
        <b className="block">{t('timeGone')}</b>
        {t('waitsForTime')}
      </Notice>
    );

  const length = offer.minutes !== limits.usualVisitMinutes && t('takes', { length: duration(offer.minutes) });
  if (!offer.isOtherTime) return length && <Fact icon={Clock}>{length}</Fact>;
  const comesAt = t('comesAt', { when: format.appointment(offer.startsAt) });
  return (
    <Notice tone="waiting" icon={CalendarClock} title={isBrief ? undefined : comesAt}>
      {isBrief && <b className="block">{comesAt}</b>}
      {t('notYourTime')} {length}
    </Notice>
  );
}
