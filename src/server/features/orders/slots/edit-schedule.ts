import type { DeliverySchedule, Schedule, ScheduleChange } from '../../../../contract/api/delivery/slots.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import type { Actor, Scope, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { badField } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { listSlots, showSlot } from './free-slots.ts';
import { type Hours, isSameHours, selectSchedule, slotsOn } from './schedule.ts';

const distinct = <Item>(items: Item[]) => [...new Set(items)];

/** One form for each schedule, so that two can be compared. Days that have passed are forgotten. */
function tidy(schedule: Schedule, now: Date): Schedule {
  const far = new Map(schedule.farGovernorates.map((one) => [one.state, one]));
  return {
    ...schedule,
    dayParts: schedule.dayParts.toSorted((one, other) => one.from.localeCompare(other.from)),
    weekdays: distinct(schedule.weekdays).sort((one, other) => one - other),
    closedDays: distinct(schedule.closedDays.filter((day) => day >= cairoDay(now))).sort(),
    farGovernorates: [...far.values()],
  };
}

export async function viewSchedule(scope: Scope): Promise<DeliverySchedule> {
  const schedule = tidy(await selectSchedule(scope).executeTakeFirstOrThrow(), scope.now);
  const slots = await listSlots(scope, schedule, { isForAdmin: true });
  return {
    ...schedule,
    load: slots.map(({ capacity, taken, ...hours }) => ({ ...showSlot(hours), capacity, taken })),
    ordersOutside: await listOrdersOutside(scope, schedule),
  };
}

async function listOrdersOutside({ db, now }: Scope, schedule: Schedule) {
  const coming = await db
    .selectFrom('orders')
    .select(['id', 'slotStartsAt as startsAt', 'slotEndsAt as endsAt'])
    .where('status', '=', 'placed')
    .where('slotEndsAt', '>', now)
    .orderBy('slotStartsAt')
    .orderBy('id')
    .$narrowType<Hours>()
    .execute();
  const slots = distinct(coming.map(({ startsAt }) => cairoDay(startsAt))).flatMap((day) => slotsOn(schedule, day));
  return coming
    .filter((order) => !slots.some((slot) => isSameHours(slot, order)))
    .map(({ id, ...hours }) => ({ id, deliverySlot: showSlot(hours) }));
}

export async function editSchedule(tx: Tx, admin: Actor, edit: ScheduleChange): Promise<void> {
  const stored = tidy(await selectSchedule(tx).forNoKeyUpdate().executeTakeFirstOrThrow(), tx.now);
  const change = checkEdit(stored, edit);
  const far = change.farGovernorates ?? stored.farGovernorates;
  const schedule = tidy(
    {
      dayParts: change.dayParts ?? stored.dayParts,
      weekdays: change.weekdays ?? stored.weekdays,
      closedDays: change.closedDays ?? stored.closedDays,
      noticeHours: change.noticeHours ?? stored.noticeHours,
      daysAhead: change.daysAhead ?? stored.daysAhead,
      farGovernorates: far.map(({ state, extraDays = null }) => ({ state, extraDays })),
    },
    tx.now,
  );
  checkSchedule(schedule);

  const { dayParts, farGovernorates } = schedule;
  await tx.db
    .updateTable('deliverySchedule')
    .set({ ...schedule, dayParts: JSON.stringify(dayParts), farGovernorates: JSON.stringify(farGovernorates) })
    .execute();
  await audit(tx, admin.id, 'settings.update', 'deliverySchedule', change);
}

function checkSchedule({ dayParts, weekdays, noticeHours, daysAhead }: Schedule): void {
  if (dayParts.some(({ from }, index) => from < (dayParts[index - 1]?.to ?? '')))
    throw badField('dayParts', 'partsOverlap');
  if (dayParts.length === 0) return;
  if (weekdays.length === 0) throw badField('weekdays', 'required');
  if (noticeHours > daysAhead * 24 && noticeHours >= 24) throw badField('daysAhead', 'withinNotice');
}
