import { useApi } from '../../../platform/queries.ts';
import { Loaded } from '../../../ui/States.tsx';
import { FeeExample } from './FeeExample.tsx';
import { RatesForm } from './RatesForm.tsx';
import { Zones } from './Zones.tsx';

export function DeliveryFees() {
  return (
    <Loaded query={useApi('GET /api/admin/delivery', {})}>
      {(settings) => (
        <>
          <RatesForm settings={settings} />
          <Zones zones={settings.zones} />
          <FeeExample />
        </>
      )}
    </Loaded>
  );
}
