import { Building2, Weight } from 'lucide-react';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { useFormat } from '../../i18n/format.ts';
import { useStairsTexts } from '../../shared/delivery/stairs-texts.ts';
import { Fact } from '../../ui/Text.tsx';

/** What whoever carries an order needs to know. */
export function LoadFacts({ order: { weightKg, floor, hasLift } }: { order: Order }) {
  const t = useStairsTexts();
  const format = useFormat();
  const lift = floor && hasLift !== null ? [t(hasLift ? 'lift' : 'noLift')] : [];
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-1 empty:hidden">
      {weightKg > 0 && <Fact icon={Weight}>{t('weight', { kg: weightKg.toLocaleString('en') })}</Fact>}
      {floor !== null && (
        <Fact icon={Building2}>{format.list([t(floor === 0 ? 'ground' : 'floor', { floor }), ...lift])}</Fact>
      )}
    </div>
  );
}
