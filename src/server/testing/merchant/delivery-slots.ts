// A delivery schedule, and short names for its slots.
import { beforeEach, expect } from 'vitest';
import { cairoDay, DAY } from '../../../contract/rules/cairo-time.ts';

const hours = { morning: ['09:00', '13:00'], afternoon: ['13:00', '17:00'] };

export const dayPartsOf = (capacity) => Object.values(hours).map(([from, to]) => ({ from, to, capacity }));

export function slotsOf(site) {
  const schedule = (change) => site.asAdmin('PUT /api/admin/delivery-schedule', change);

  /** Mornings and afternoons with one place each, on every day of the week. */
  const usualSchedule = () =>
    schedule({
      dayParts: dayPartsOf(1),
      weekdays: [0, 1, 2, 3, 4, 5, 6],
      closedDays: [],
      noticeHours: 12,
      daysAhead: 4,
      farGovernorates: [],
    });

  /** For `deliverySlot`, so many days from today. */
  function slot(days, part) {
    const [startsAt, endsAt] = hours[part].map((time) => site.timeIn(days, time));
    return { startsAt, endsAt };
  }

  /** As "2 morning", for two days from today. */
  const nameOf = (shown) =>
    shown && `${(Date.parse(shown.day) - Date.parse(cairoDay(site.now()))) / DAY} ${shown.part}`;

  async function freeSlots(query = '') {
    const { slots } = await site.guest.call(`GET /api/delivery-slots?${query}`);
    return slots.filter(({ isFree }) => isFree).map(nameOf);
  }

  async function lastNotice(person, link) {
    await site.settle();
    const { items } = await person.call('GET /api/notifications', undefined, { 'accept-language': 'en' });
    return items.find((notice) => notice.link === link) ?? expect.fail(`No notice leads to ${link}`);
  }

  return { schedule, usualSchedule, slot, nameOf, freeSlots, lastNotice };
}

/** Each test starts with the usual schedule, and with no order of an earlier test in its slots. */
export function slotsForEachTest(site) {
  const helpers = slotsOf(site);
  beforeEach(async () => {
    await site.db.updateTable('orders').set({ slotStartsAt: null, slotEndsAt: null }).execute();
    await helpers.usualSchedule();
  });
  return helpers;
}

/** For `createScenes`. */
export function slotScenes(site, product) {
  const { schedule, usualSchedule, slot } = slotsOf(site);
  const dayParts = dayPartsOf(10_000);

  async function orderToMove() {
    await usualSchedule();
    await schedule({ dayParts });
    const as = await site.customer();
    return { as, id: (await site.order(as, [[product, 1]])).id, deliverySlot: slot(2, 'morning') };
  }

  const farGovernorates = [{ state: 'Aswan', extraDays: 2 }];
  return [
    [/orders\/\{id\}\/slot/, orderToMove],
    [/delivery-slots/, () => ({ neededBy: site.timeIn(3, '10:00') })],
    [
      /delivery-schedule/,
      () => ({
        dayParts,
        weekdays: [1, 2],
        closedDays: [site.dayIn(9)],
        noticeHours: 2,
        daysAhead: 5,
        farGovernorates,
      }),
    ],
  ];
}
