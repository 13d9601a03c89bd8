import type { ComponentProps } from 'react';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { cleanText } from '../../../../contract/rules/input.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useOfferTexts } from './texts.ts';

/** What the customer can do with the unshipped orders of an earlier job, when booking at this street address. */
export function earlierOrdersOf({ leftovers, area, city }: ServiceRequest, street: string) {
  const elsewhere = leftovers.deliveries.filter(
    (to) => to.address !== cleanText(street) || to.area !== area || to.city !== city,
  );
  const isHeld = leftovers.orderIds.length > 0;
  return { elsewhere, isHeld, needsAnswer: isHeld || elsewhere.length > 0 };
}

/** The accept's `keepOrderAddress` for each choice. "Later" gives none, so a held order stays held. */
export const keepsAddress: Partial<Record<string, boolean>> = { job: false, own: true };

type Props = { orders: ReturnType<typeof earlierOrdersOf> } & Omit<ComponentProps<typeof Choice>, 'children'>;

export function EarlierOrders({ orders: { elsewhere, isHeld }, error, ...input }: Props) {
  const t = useOfferTexts();
  const format = useFormat();
  const places = new Set(elsewhere.map((delivery) => format.list([delivery.address, format.place(delivery)])));

  return (
    <ChoiceGroup label={t('earlierOrdersWhere')} error={error} className="grid-cols-1">
      <Choice {...input} value="job">
        {t('toJobAddress')}
      </Choice>
      {places.size > 0 && (
        <Choice {...input} value="own">
          <span className="min-w-0 py-2">
            {t('toOldAddress')}
            {[...places].map((place) => (
              <span key={place} className="block text-sm font-medium">
                <UserText>{place}</UserText>
              </span>
            ))}
          </span>
        </Choice>
      )}
      {isHeld && (
        <Choice {...input} value="later">
          {t('decideLater')}
        </Choice>
      )}
    </ChoiceGroup>
  );
}
