import type { ComponentProps } from 'react';
import type { Service } from '../../../contract/api/trades/trades.ts';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { Skeleton } from '../../ui/States.tsx';
import { artOf } from './trade-art.ts';

interface Props extends ComponentProps<'input'> {
  label: string;
  isLabelHidden?: boolean;
  error?: string;
  services: Service[];
  /** The input's value. By default it is the trade's English name, which stays the same when the language changes. */
  valueFor?: (service: Service) => string;
}

export function TradeChoices({
  label,
  isLabelHidden,
  error,
  services,
  valueFor = (service) => service.nameEn,
  ...input
}: Props) {
  return (
    <ChoiceGroup label={label} isLabelHidden={isLabelHidden} error={error} className="grid-cols-3">
      {services.map((service) => (
        <Choice key={service.id} isTile value={valueFor(service)} {...input}>
          <img src={artOf(service).picture} alt="" width={56} height={56} className="size-14 object-contain" />
          {service.name}
        </Choice>
      ))}
    </ChoiceGroup>
  );
}

export function TradeChoicesSkeleton() {
  return <Skeleton count={6} shape="h-26 rounded-card" className="grid grid-cols-3 gap-2" />;
}
