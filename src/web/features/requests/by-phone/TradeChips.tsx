import type { Service } from '../../../../contract/api/trades/trades.ts';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { usePhoneTexts } from './texts.ts';

/** The trade that a form's `serviceId` names, or else the first. */
export function chosenTrade(trades: Service[], serviceId: string): Service | undefined {
  return trades.find(({ id }) => String(id) === serviceId) ?? trades[0];
}

interface Props {
  trades: Service[];
  value: Service | undefined;
  onChange: (serviceId: string) => void;
}

export function TradeChips({ trades, value, onChange }: Props) {
  const t = usePhoneTexts();
  return (
    <Filter
      label={t('trade')}
      options={trades.map(({ id, name }) => ({ value: String(id), label: name }))}
      value={String(value?.id)}
      onChange={onChange}
      className="grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))]"
    />
  );
}
