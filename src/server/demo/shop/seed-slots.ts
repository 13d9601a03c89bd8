import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { editSchedule } from '../../features/orders/slots/edit-schedule.ts';
import { listSlots, showSlot } from '../../features/orders/slots/free-slots.ts';
import { findSchedule } from '../../features/orders/slots/schedule.ts';
import type { Actor, Tx } from '../../platform/context.ts';

/** Every day but Friday. The notice is short and a week can be chosen, so some Thursday morning is always on offer. */
export function scheduleDeliveries(tx: Tx, admin: Actor): Promise<void> {
  return editSchedule(tx, admin, {
    dayParts: [
      { from: '09:00', to: '13:00', capacity: 20 },
      { from: '13:00', to: '17:00', capacity: 20 },
    ],
    noticeHours: 3,
    daysAhead: 7,
    farGovernorates: [{ state: 'EG-ASN', extraDays: 2 }, { state: 'EG-WAD' }],
  });
}

/** For an order's form, once there is a schedule. It is some days off, so that the demo does not start with late orders. */
export async function chooseSlot(tx: Tx, state: City) {
  const slots = await listSlots(tx, await findSchedule(tx), { state });
  const slot = slots.find(({ startsAt }) => startsAt > after(tx.now, 2 * DAY));
  return slot && { deliverySlot: showSlot(slot), note: 'رنّ قبل ما تيجي، الجرس بايظ' };
}
