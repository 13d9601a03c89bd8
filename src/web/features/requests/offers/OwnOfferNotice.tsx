import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { defineTexts } from '../../../i18n/define-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { UserText } from '../../../ui/Text.tsx';

const useTexts = defineTexts({
  ownOfferPending: { ar: 'عرضك مستني رد', en: 'Your offer awaits an answer' },
  ownOfferTimeGone: { ar: 'عرضك محتاج ميعاد تاني', en: 'Your offer needs another time' },
  ownOfferStale: { ar: 'عرضك محتاج تجديد', en: 'Your offer needs renewing' },
  ownOfferClosed: { ar: 'عرضك ما اتقبلش', en: 'Your offer was not taken' },
});

/** Where a worker's own offer stands. */
export function OwnOfferNotice({ offer }: { offer: NonNullable<RequestSummary['ownOffer']> }) {
  const t = useTexts();
  const format = useFormat();
  const titles = {
    pending: offer.needsNewTime ? 'ownOfferTimeGone' : 'ownOfferPending',
    setAside: 'ownOfferStale',
    rejected: 'ownOfferClosed',
  } as const;
  if (!(offer.status in titles)) return null;
  const title = t(titles[offer.status as keyof typeof titles]);

  return (
    <Notice tone={offer.status === 'rejected' ? 'plain' : 'waiting'} title={`${title}: ${format.pounds(offer.price)}`}>
      {offer.isOtherTime && <p className="font-bold">{format.appointment(offer.startsAt)}</p>}
      <UserText>{offer.message}</UserText>
      {offer.voiceNote && <SavedVoiceNote note={offer.voiceNote} />}
    </Notice>
  );
}
