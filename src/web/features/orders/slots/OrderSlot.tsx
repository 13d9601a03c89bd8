// An order's slot and note, as its buyer and the admin see them.
import type { OrderSummary } from '../../../../contract/api/orders/orders.ts';
import { calledOff, canMove } from '../../../../contract/rules/lifecycles/order.ts';
import { endsBefore } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useApi } from '../../../platform/queries.ts';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { useIsBarredFrom } from '../../../shared/console/permissions.ts';
import { useSlotTexts } from '../../../shared/delivery/slot-texts.ts';
import { OrderNote, SlotLine } from '../../../shared/delivery/SlotLine.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { SlotSheet } from './SlotSheet.tsx';
import { useOrderSlotTexts } from './texts.ts';

export function OrderSlot({ order }: { order: OrderSummary }) {
  const t = useOrderSlotTexts();
  const shared = useSlotTexts();
  const caveat = caveatOf(order, useNow());
  const { id, deliverySlot: slot, note, status } = order;
  const mayChange = !useIsBarredFrom('orders') && canMove('changeSlot', order, 'buyer');
  const slots = useApi('GET /api/orders/{id}/slots', { params: { id } }, { enabled: mayChange });
  const hasChoices = mayChange && Boolean(slots.data?.slots.length);
  const isComing = status !== 'delivered' && !calledOff.includes(status);
  if (!note && !hasChoices && !(slot && isComing)) return null;

  const change = hasChoices && (
    <Opens
      variant="quiet"
      label={slot ? shared('change') : t('chooseOne')}
      aria-label={slot ? shared('changeSlot') : undefined}
      className="flex-none px-2!"
    >
      {(close) => <SlotSheet order={order} choices={slots.data} onClose={close} />}
    </Opens>
  );
  return (
    <section aria-label={t('title')} className="flex flex-col gap-3 card p-4">
      {slot && isComing && <SlotLine slot={slot}>{change}</SlotLine>}
      {!slot && change && (
        <div className="-my-2 flex items-center justify-between gap-2 font-bold">
          {t('none')} {change}
        </div>
      )}
      {caveat && isComing && <Notice tone={caveat.startsWith('if') ? 'plain' : 'waiting'}>{t(caveat)}</Notice>}
      <OrderNote note={note} />
    </section>
  );
}

/** What makes the slot less than a plain promise. */
function caveatOf(order: OrderSummary, now: Date) {
  const { deliverySlot: slot, status, neededBy, hold } = order;
  if (!slot) return undefined;
  const isWaiting = status === 'placed' && !canMove('ship', order, 'admin');
  if (endsBefore(slot, now)) return isWaiting ? 'passedWaiting' : status === 'placed' ? 'passed' : 'passedOnWay';
  if (neededBy && !endsBefore(slot, neededBy)) return 'afterVisit';
  if (isWaiting) return hold ? 'ifReady' : 'ifPaid';
  return undefined;
}
