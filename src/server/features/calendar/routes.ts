import * as hours from '../../../contract/api/calendar/hours.ts';
import * as slots from '../../../contract/api/calendar/slots.ts';
import { type ChosenItem, readMenuChoice } from '../../../contract/rules/menu/menu-choice.ts';
import type { Scope } from '../../platform/context.ts';
import { throttle } from '../../platform/counters.ts';
import { type Call, route } from '../../platform/http/route.ts';
import { findCallerId } from '../auth/authenticate.ts';
import { priceMenuChoice } from '../menu/price-choice.ts';
import { requireDistrict } from '../places/queries.ts';
import { listFreeWorkers } from './best-worker.ts';
import { countBookableWorkers } from './bookable-workers.ts';
import { findFreeTimes, type Work } from './free-times.ts';
import { holdAllowance, holdTime } from './holds.ts';
import { readOwnHours, setHours } from './own-hours.ts';
import { listOwnMenuItems } from './own-menu.ts';
import { readProjectDays } from './project-days.ts';

type Wanted = Pick<Work, 'districtId' | 'workerId' | 'hold'> & { items: string | ChosenItem[] };

/** Refuses the items and the district that a booking would refuse. */
async function readWork(call: Pick<Call, keyof Scope | 'bearerToken'>, wanted: Wanted): Promise<Work> {
  const { items, districtId, workerId, hold } = wanted;
  const { city } = await requireDistrict(call, districtId);
  const chosen = typeof items === 'string' ? (readMenuChoice(items) ?? []) : items;
  const { serviceId, lines, minutes } = await priceMenuChoice(call, chosen, city);
  const itemIds = lines.map(({ menuItemId }) => menuItemId);
  return { serviceId, itemIds, minutes, districtId, customerId: await findCallerId(call), workerId, hold };
}

export const calendarRoutes = [
  route(hours.getOwnHours, (call) => readOwnHours(call, call.user.id)),
  route(hours.setOwnHours, ({ transaction, user, body }) => transaction((tx) => setHours(tx, user.id, body))),
  route(hours.getProjectDays, (call) => readProjectDays(call, call.user.id)),
  route(hours.listOwnMenuItems, (call) => listOwnMenuItems(call, call.user.id)),
  route(hours.listBookableCounts, (call) => countBookableWorkers(call)),

  route(slots.listSlots, async (call) => {
    const { date, days = 1 } = call.query;
    const times = await findFreeTimes(call, { ...(await readWork(call, call.query)), date, days });
    return times.map((time) => ({ startsAt: time.toISOString() }));
  }),

  route(slots.listFreeWorkers, async (call) =>
    listFreeWorkers(call, await readWork(call, call.query), new Date(call.query.startsAt)),
  ),

  route(slots.holdSlot, async (call) => {
    await throttle(call, holdAllowance, call.address);
    const work = { ...(await readWork(call, call.body)), startsAt: new Date(call.body.startsAt) };
    return call.transaction((tx) => holdTime(tx, work, call.address));
  }),
];
