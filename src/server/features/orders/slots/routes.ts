import * as api from '../../../../contract/api/delivery/slots.ts';
import { changeOrderSlot } from '../../../../contract/api/orders/orders.ts';
import { route } from '../../../platform/http/route.ts';
import { viewOrder } from '../views/order-view.ts';
import { changeSlot, listOrderSlots } from './change-slot.ts';
import { editSchedule, viewSchedule } from './edit-schedule.ts';
import { listSlots, toChoices } from './free-slots.ts';
import { findSchedule } from './schedule.ts';

export const deliverySlotRoutes = [
  route(api.listDeliverySlots, async (call) => {
    const { state, neededBy } = call.query;
    const need = { state, neededBy: neededBy ? new Date(neededBy) : null };
    return toChoices(await listSlots(call, await findSchedule(call), need), need);
  }),
  route(api.listOrderSlots, (call) => listOrderSlots(call, call.user, call.params.id)),
  route(changeOrderSlot, async (call) => {
    await call.transaction((tx) => changeSlot(tx, call.user, call.params.id, call.body));
    return viewOrder(call, call.user, call.params.id);
  }),

  route(api.getDeliverySchedule, viewSchedule),
  route(api.setDeliverySchedule, async (call) => {
    await call.transaction((tx) => editSchedule(tx, call.user, call.body));
    return viewSchedule(call);
  }),
];
