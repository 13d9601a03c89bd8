import { Clock, Store } from 'lucide-react';
import type { PickUp } from '../../../contract/api/delivery/fees.ts';
import { useFormat } from '../../i18n/format.ts';
import { Fact, UserText } from '../../ui/Text.tsx';

/** Where and when an order is collected. */
export function Counter({ state, city, address, hours }: Omit<PickUp, 'hours'> & { hours: string | null }) {
  const format = useFormat();
  return (
    <div className="flex flex-col gap-1 rounded-card bg-sand-100 p-3">
      <Fact icon={Store}>
        <UserText className="font-bold text-ink">{address}</UserText>
        <br />
        {format.place({ area: city, city: state })}
      </Fact>
      {hours && (
        <Fact icon={Clock}>
          <UserText>{hours}</UserText>
        </Fact>
      )}
    </div>
  );
}
