import type { OrderSummary } from '../../../../contract/api/orders/orders.ts';
import { endsBefore } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { now } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { useSlotWords } from '../../../shared/delivery/slot-words.ts';
import { useOrderTexts } from '../../../shared/shop/order-texts.ts';
import { useOrderSlotTexts } from './texts.ts';

/** For a line of a list: an order's slot and its job's visit. Empty without either, or once it is no longer to come. */
export function useDueWords(): (order: Pick<OrderSummary, 'deliverySlot' | 'neededBy' | 'status'>) => string {
  const t = useOrderSlotTexts();
  const orderTexts = useOrderTexts();
  const format = useFormat();
  const words = useSlotWords();
  return ({ deliverySlot: slot, neededBy, status }) => {
    if (status !== 'placed' && status !== 'shipped') return '';
    const inSlot = slot && t(endsBefore(slot, now()) ? 'late' : 'due', { slot: words.inSentence(slot) });
    const forVisit = neededBy && orderTexts('neededBy', { when: format.appointment(neededBy) });
    return [inSlot, forVisit].filter(Boolean).join('. ');
  };
}
