import type { ComponentProps } from 'react';
import type { Leftovers } from '../../../../contract/api/jobs/bill.ts';
import { useFormat } from '../../../i18n/format.ts';
import { Choice, ChoiceGroup } from '../../../ui/forms/Choice.tsx';
import { UserText } from '../../../ui/Text.tsx';
import { useOfferTexts } from './texts.ts';

type Props = { deliveries: Leftovers['deliveries'] } & Omit<ComponentProps<typeof Choice>, 'children'>;

/** Asks where materials that were ordered for an earlier job should go, when this job is somewhere else. */
export function EarlierOrders({ deliveries, error, ...input }: Props) {
  const t = useOfferTexts();
  const format = useFormat();
  const places = new Set(deliveries.map((delivery) => format.list([delivery.address, format.place(delivery)])));

  return (
    <ChoiceGroup label={t('earlierOrdersWhere')} error={error} className="grid-cols-1">
      <Choice {...input} value="job">
        {t('toJobAddress')}
      </Choice>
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
    </ChoiceGroup>
  );
}
