import type { OrderSummary } from '../../../../contract/api/orders/orders.ts';
import { endsBefore } from '../../../../contract/rules/shop/delivery-slots.ts';
import { now } from '../../../i18n/clock.ts';
import { useSlotWords } from '../../../shared/delivery/slot-words.ts';
import { useOrderSlotTexts } from './texts.ts';

/** For a line of a list: when an order is due, while it is still to come. */
export function useDueWords(): (order: Pick<OrderSummary, 'deliverySlot' | 'status'>) => string | undefined {
  const t = useOrderSlotTexts();
  const words = useSlotWords();
  return ({ deliverySlot: slot, status }) => {
    if (!slot || (status !== 'placed' && status !== 'shipped')) return undefined;
    return t(endsBefore(slot, now()) ? 'late' : 'due', { slot: words.whole(slot) });
  };
}
