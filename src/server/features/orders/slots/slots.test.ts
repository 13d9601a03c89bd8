// The clock starts on a Tuesday, at noon.
import readWorkbook from 'read-excel-file/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../contract/rules/cairo-time.ts';
import { takeCards } from '../../../testing/cards.ts';
import { dayPartsOf, slotsForEachTest } from '../../../testing/merchant/delivery-slots.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { delivery } from '../../../testing/shop.ts';
import { siteForFile, START } from '../../../testing/site.ts';

const site = siteForFile();
const { schedule, slot, nameOf, freeSlots, lastNotice } = slotsForEachTest(site);
let product, admin;

beforeAll(async () => {
  await takeCards(site);
  [product, admin] = [await site.product({ availableQuantity: 1000 }), await site.admin()];
  await admin.call('PUT /api/admin/shop-settings', { transferDetails: 'shop@instapay' });
});

async function order(deliverySlot?, more = {}) {
  const buyer = await site.customer();
  return { ...(await site.order(buyer, [[product, 1]], { deliverySlot, ...more })), buyer };
}

async function tryOrder(deliverySlot, more = {}) {
  const buyer = await site.customer();
  await site.fillCart(buyer, [[product, 1]]);
  return { ...(await buyer.send('POST /api/orders', { ...delivery, deliverySlot, ...more })), buyer };
}

describe('the slots on offer', () => {
  test('leave out the notice, other weekdays, closed days and what is too far ahead', async () => {
    await schedule({ noticeHours: '٢٤', weekdays: [2, 3, 4, 6], closedDays: [site.dayIn(2)] });
    expect(await freeSlots()).toEqual(['1 afternoon', '4 morning', '4 afternoon']);
    expect((await site.guest.call('GET /api/delivery-slots')).suggested).toEqual({
      day: '2027-01-06',
      part: 'afternoon',
      from: '13:00',
      to: '17:00',
      startsAt: '2027-01-06T11:00:00.000Z',
      endsAt: '2027-01-06T15:00:00.000Z',
    });
  });

  test('start later in a far governorate, and one that gets none can still order', async () => {
    const farGovernorates = [{ state: 'Aswan', extraDays: 3 }, { state: 'Luxor' }];
    await schedule({ daysAhead: 1, farGovernorates });
    expect([await freeSlots('state=Aswan'), await freeSlots('state=Luxor')]).toEqual([
      ['4 morning', '4 afternoon'],
      [],
    ]);
    expect((await tryOrder(slot(1, 'morning'), { state: 'Aswan' })).code).toBe('deliverySlot.gone');
    expect((await order(undefined, { state: 'Luxor' })).deliverySlot).toBeNull();
  });

  test('are none without a part, and an order without one takes no place', async () => {
    await order();
    expect(await freeSlots()).toHaveLength(8);
    await schedule({ dayParts: [] });
    expect(await site.guest.call('GET /api/delivery-slots')).toEqual({ slots: [], suggested: null });
  });

  test.for([
    ['starts', '2027-04-29', ['28T22:00 29T00:00', '29T20:00 29T22:00', '29T22:00 29T23:00', '30T19:00 30T21:00']],
    ['ends', '2027-10-28', ['27T21:00 27T23:00', '28T19:00 28T22:00', '28T22:00 29T00:00', '29T20:00 29T22:00']],
  ])("keep to Cairo's clocks on the night when summer time %s", async ([, day, expected]) => {
    const dayParts = [
      { from: '00:00', to: '02:00', capacity: 1 },
      { from: '22:00', to: '00:00', capacity: 1 },
    ];
    await schedule({ dayParts, daysAhead: 2, noticeHours: 0 });
    site.setClock(Date.parse(day) - 12 * HOUR);
    const { slots } = await site.guest.call('GET /api/delivery-slots');
    site.setClock(START);
    const inUtc = slots.map(({ startsAt, endsAt }) => `${startsAt.slice(8, 16)} ${endsAt.slice(8, 16)}`);
    expect(inUtc.slice(1)).toEqual(expected);
    expect(slots[2]).toMatchObject({ day, part: 'evening', to: '24:00' });
  });
});

describe('the schedule', () => {
  test.for([
    [{ dayParts: [...dayPartsOf(1), { from: '12:00', to: '14:00', capacity: 1 }] }, 'dayParts'],
    [{ dayParts: [{ from: '14:00', to: '9:00', capacity: 1 }] }, 'dayParts.0.to'],
    [{ dayParts: dayPartsOf(0).slice(1) }, 'dayParts.0.capacity'],
    [{ weekdays: [] }, 'weekdays'],
    [{ noticeHours: 200 }, 'daysAhead'],
  ])('refuses %j', async ([change, name]) => {
    expect(Object.keys((await admin.send('PUT /api/admin/delivery-schedule', change)).errors)).toEqual([name]);
  });

  test('is not overwritten unseen', async () => {
    const refused = await admin.send('PUT /api/admin/delivery-schedule', { daysAhead: 9, seen: { daysAhead: 7 } });
    expect(refused).toMatchObject({ code: 'edit.conflict', data: { daysAhead: 4 } });
  });

  test('moves no order when it changes, and counts each in the part nearest to its hours', async () => {
    const placed = await order(slot(2, 'morning'));
    const dayParts = [
      { from: '08:00', to: '12:00', capacity: 1 },
      { from: '12:00', to: '16:00', capacity: 1 },
    ];
    const { load, ordersOutside } = await schedule({ dayParts });
    expect(load.filter(({ taken }) => taken > 0).map(nameOf)).toEqual(['2 morning']);
    expect(ordersOutside).toEqual([{ id: placed.id, deliverySlot: placed.deliverySlot }]);
    expect((await placed.view()).deliverySlot).toMatchObject({ from: '09:00', to: '13:00' });
    expect((await tryOrder(slot(3, 'morning'))).code).toBe('deliverySlot.gone');
  });
});

describe('a place', () => {
  test('that is taken is refused with the next free ones, and the cart is kept', async () => {
    await order(slot(2, 'morning'));
    const { statusCode, code, data, buyer } = await tryOrder(slot(2, 'morning'));
    expect([statusCode, code]).toEqual([409, 'deliverySlot.taken']);
    expect(data.nextSlots.map(nameOf)).toEqual(['2 afternoon', '3 morning', '3 afternoon']);
    const retried = await buyer.call('POST /api/orders', { ...delivery, deliverySlot: data.nextSlots[0] });
    expect(retried).toMatchObject({ total: 100, deliverySlot: data.nextSlots[0] });
  });

  test('on a form that was left overnight is refused', async () => {
    const chosen = slot(1, 'morning');
    await site.pass(DAY);
    const { code, data } = await tryOrder(chosen);
    expect([code, nameOf(data.nextSlots[0])]).toEqual(['deliverySlot.gone', '1 morning']);
  });

  test('is freed by a cancellation or an expiry, and not by shipping', async () => {
    await (await order(slot(2, 'morning'))).byBuyer('cancel');
    await order(slot(2, 'afternoon'), { paymentMethod: 'creditCard' });
    await (await order(slot(3, 'morning'))).byAdmin('ship');
    expect(await freeSlots()).not.toContain('2 afternoon');
    await site.pass(HOUR);
    expect((await freeSlots()).slice(2, 5)).toEqual(['2 morning', '2 afternoon', '3 afternoon']);
  });

  test('is not taken by an order that is collected', async () => {
    const counter = { pickUpState: 'Cairo', pickUpCity: 'المعادي', pickUpAddress: 'شارع 9', pickUpHours: '9 إلى 5' };
    await admin.call('PUT /api/admin/delivery', counter);
    const placed = await order(slot(2, 'morning'), { isPickUp: true });
    expect([placed.deliverySlot, await freeSlots()]).toEqual([null, expect.arrayContaining(['2 morning'])]);
    const moved = await placed.buyer.send(`POST ${placed.path}/slot`, { deliverySlot: slot(2, 'morning') });
    expect(moved.code).toBe('order.wrongState');
  });
});

describe('a change of slot', () => {
  test('by the buyer frees the old place and tells the admins, until the order ships', async () => {
    const [placed, other] = [await order(slot(1, 'morning')), await order(slot(3, 'morning'))];
    const move = (deliverySlot, seen?) => placed.buyer.send(`POST ${placed.path}/slot`, { deliverySlot, seen });
    expect((await move(other.deliverySlot)).code).toBe('deliverySlot.taken');
    for (const attempt of [1, 2])
      expect([attempt, nameOf((await move(slot(2, 'morning'))).data.deliverySlot)]).toEqual([attempt, '2 morning']);

    expect(await placed.events()).toEqual(['placed', 'slotChanged']);
    expect(await admin.notices(`/admin/orders/${placed.id}`)).toEqual(['slotChangedByBuyer', 'orderToShip']);
    expect(await freeSlots()).toContain('1 morning');
    expect((await move(slot(4, 'morning'), { deliverySlot: placed.deliverySlot })).code).toBe('edit.conflict');

    await placed.byAdmin('ship');
    expect((await move(slot(4, 'morning'))).code).toBe('order.wrongState');
    expect((await placed.buyer.call(`GET ${placed.path}/slots`)).slots).toEqual([]);
  });

  test('by an admin needs no notice, and tells the buyer', async () => {
    const placed = await order();
    const body = { deliverySlot: slot(0, 'afternoon') };
    expect((await placed.buyer.send(`POST ${placed.path}/slot`, body)).code).toBe('deliverySlot.gone');
    await admin.call(`POST ${placed.path}/slot`, body);
    expect((await lastNotice(placed.buyer, placed.link)).text).toMatch(/to \w+day \d+ January, 1:00\spm to 5:00\spm/);
  });

  test.for([
    ['the next free one', {}, '1 morning', 'slotRenewed'],
    ['none, if none is free', { dayParts: [] }, null, 'slotLost'],
  ])('gives a transfer that is confirmed after its slot %s', async ([, change, name, notice]) => {
    const placed = await order(slot(1, 'morning'), { paymentMethod: 'bankTransfer' });
    await placed.byBuyer('receipt', form({ file: jpeg }));
    await site.pass(2 * DAY);
    await schedule(change);
    expect(nameOf((await placed.byAdmin('confirm-transfer')).deliverySlot)).toBe(name);
    expect((await placed.buyer.notices(placed.link))[0]).toBe(notice);
  });
});

test("the admin's queue is most urgent first, and notices and the export have the slot and the note", async () => {
  const note = '=1+1 <b>رنّ قبلها</b>';
  const [none, later, sooner] = [
    await order(),
    await order(slot(3, 'morning'), { note }),
    await order(slot(1, 'morning')),
  ];
  const { items } = await admin.call('GET /api/admin/orders?queue=toShip&pageSize=100');
  const ids = items.map(({ id }) => id).filter((id) => id >= none.id);
  expect(ids).toEqual([sooner.id, later.id, none.id]);

  const link = `/admin/orders/${later.id}`;
  const { text } = await lastNotice(admin, link);
  expect(text).toMatch(/Delivery: \w+day \d+ January, 9:00\sam to 1:00\spm\./);
  expect(text).toContain(note);

  const workbook = await admin.call('GET /api/admin/orders/export', undefined, { 'accept-language': 'en' });
  const [headers, ...rows] = (await readWorkbook(workbook))[0].data;
  const row = rows.find(([id]) => id === later.id);
  const cells = ['Delivery day', 'Delivery hours', 'Order note'].map((name) => row[headers.indexOf(name)]);
  expect(cells).toEqual([site.dayIn(3), '09:00–13:00', note]);

  await later.byBuyer('cancel');
  await later.buyer.call('POST /api/Account/deletion', { password: PASSWORD });
  expect((await admin.call(`GET ${later.path}`)).note).toBeNull();
  expect(JSON.stringify(await admin.call('GET /api/notifications?pageSize=100'))).not.toContain('رنّ قبلها');
});
