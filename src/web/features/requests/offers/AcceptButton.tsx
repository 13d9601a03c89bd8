import { Check } from 'lucide-react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { emptyBook } from '../../../shared/addresses/address-values.ts';
import { useAddressBook } from '../../../shared/addresses/api.ts';
import { type TicksOf, useTicks } from '../../jobs/materials/ticks.ts';
import type { AcceptProps } from './choosing-props.ts';
import { isOfferToInspect } from './offer-kinds.ts';
import { useOfferTexts } from './texts.ts';

const AcceptSheet = laterSheet(async () => (await import('./AcceptSheet.tsx')).AcceptSheet);

/** The materials that the customer has ticked on a request's offers. */
export function useOfferTicks({ id, timeline, leftovers }: ServiceRequest): TicksOf {
  return useTicks(`ticks:${id}:${timeline.at(-1)?.id}`, leftovers.quantities);
}

export function AcceptButton(props: AcceptProps) {
  const { request, offer } = props;
  const label = isOfferToInspect(request, offer) ? 'bookInspection' : request.isProject ? 'acceptQuote' : 'acceptOffer';
  const t = useOfferTexts();
  const addresses = useAddressBook();
  return (
    <Opens label={t(label)} icon={Check} className="flex-auto gap-1! px-2!">
      {(close) =>
        // The sheet opens with an address, so it waits for them. If they cannot be read, the street is typed.
        !addresses.isLoading && <AcceptSheet {...props} book={addresses.data ?? emptyBook} onClose={close} />
      }
    </Opens>
  );
}
