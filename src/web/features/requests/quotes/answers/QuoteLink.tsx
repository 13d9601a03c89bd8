import { CalendarClock, ClipboardList, Pencil, RefreshCw } from 'lucide-react';
import type { RequestSummary } from '../../../../../contract/api/requests/requests.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { offerStateOf } from './offer-state.ts';
import { useAnswerTexts } from './texts.ts';

const write = { label: 'writeQuote', icon: ClipboardList, variant: 'primary' } as const;

const looks = {
  Waits: { label: 'changeQuote', icon: Pencil, variant: 'tint' },
  NoTime: { label: 'newDays', icon: CalendarClock, variant: 'primary' },
  Stale: { label: 'renewQuote', icon: RefreshCw, variant: 'primary' },
  Rejected: write,
} as const;

/** Leads to the quote's page, and says what there is to do on it. */
export function QuoteLink({ request: { id, ownOffer }, className }: { request: RequestSummary; className?: string }) {
  const t = useAnswerTexts();
  const state = ownOffer && !ownOffer.isInspection && offerStateOf(ownOffer);
  const { label, ...look } = state ? looks[state] : write;
  return (
    <ButtonLink to={paths.quote(id)} {...look} className={className}>
      {t(label)}
    </ButtonLink>
  );
}
