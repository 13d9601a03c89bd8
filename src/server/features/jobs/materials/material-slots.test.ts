// When a job's materials come. Unless a test says otherwise, the visit is in three days, at 10:00.
import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { slotsForEachTest } from '../../../testing/merchant/delivery-slots.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const { schedule, slot, nameOf, freeSlots } = slotsForEachTest(site);
let customer, worker, valve;

beforeEach(async () => {
  [customer, worker, valve] = [await site.customer(), await site.worker(), await site.product()];
});

const needing = () => ({ materials: [{ productId: valve.id, quantity: 1 }] });
const ticked = () => ({ materialProductIds: [valve.id] });
const slotOf = async (id) => nameOf((await customer.call(`GET /api/orders/${id}`)).deliverySlot);

async function booked(request = {}, choice = {}) {
  const job = await site.post(customer, request);
  const { orderId } = await job.accept(await job.offer(worker, 300, needing()), { ...ticked(), ...choice });
  async function moveVisit(days, preferredTime = '10:00') {
    await job.move(worker, 'propose-date', { serviceDate: site.dayIn(days), preferredTime });
    await job.move(customer, 'answer-date', { agree: true });
  }
  return { job, orderId, moveVisit, notices: () => customer.notices(`/orders/${orderId}`) };
}

test('they get the last free slot that ends before the visit, as the customer was shown', async () => {
  const query = `state=Cairo&neededBy=${site.timeIn(3, '10:00')}`;
  expect(nameOf((await site.guest.call(`GET /api/delivery-slots?${query}`)).suggested)).toBe('2 afternoon');
  expect([await slotOf((await booked()).orderId), await slotOf((await booked()).orderId)]).toEqual([
    '2 afternoon',
    '2 morning',
  ]);
});

test('a visit that is further off than buyers may choose still gets them the day before', async () => {
  expect(await slotOf((await booked({ serviceDate: site.dayIn(20) })).orderId)).toBe('19 afternoon');
});

test('when no slot ends before the visit, they get the earliest, and with no slots none', async () => {
  expect(await slotOf((await booked({ serviceDate: site.dayIn(1) })).orderId)).toBe('1 morning');
  await schedule({ dayParts: [] });
  expect(await slotOf((await booked()).orderId)).toBeNull();
});

test('a slot that filled up while the customer looked at it books nothing', async () => {
  await booked();
  const job = await site.post(customer);
  const { id } = await job.offer(worker, 300, needing());
  const terms = { price: 300, paymentMethod: 'cash', ...ticked(), deliverySlot: slot(2, 'afternoon') };
  expect((await customer.send(`POST /api/offers/${id}/accept`, terms)).code).toBe('deliverySlot.taken');
  expect((await job.view()).status).toBe('pending');
});

test('they follow the visit either way, and both sides hear when they cannot make it', async () => {
  const { job, orderId, moveVisit, notices } = await booked({}, { deliverySlot: slot(2, 'afternoon') });
  await moveVisit(4, '14:00');
  expect([await slotOf(orderId), (await notices())[0]]).toEqual(['4 morning', 'slotFollowedVisit']);
  expect(await freeSlots()).toContain('2 afternoon');

  await moveVisit(1, '09:00');
  expect([await slotOf(orderId), (await notices())[0]]).toEqual(['1 morning', 'slotAfterVisit']);
  expect(await worker.notices(job.link)).toContain('materialsLate');
});

test('a slot that the customer picked stays for as long as it is in time', async () => {
  const { orderId, moveVisit, notices } = await booked({}, { deliverySlot: slot(2, 'morning') });
  await moveVisit(4);
  expect([await slotOf(orderId), await notices()]).toEqual(['2 morning', []]);
  await moveVisit(2);
  expect(await slotOf(orderId)).toBe('1 afternoon');
});

test('a slot that is too near to be chosen again is not lost when the visit moves a little', async () => {
  const { orderId, moveVisit, notices } = await booked({ serviceDate: site.dayIn(1), preferredTime: '18:00' });
  await site.pass(DAY);
  await moveVisit(0, '19:00');
  expect([await slotOf(orderId), await notices()]).toEqual(['0 afternoon', []]);
});

test("they pass to the next job, in time for that job's visit", async () => {
  const { job, orderId } = await booked();
  await job.move(worker, 'give-up', { reason: 'ظرف' });
  await customer.call(`PUT ${job.path}`, site.requestForm({ serviceDate: site.dayIn(4) }));
  await job.accept(await job.offer(await site.worker()), { keepOrderAddress: true });
  expect(await slotOf(orderId)).toBe('3 afternoon');
});

test('an order that is kept after its slot has passed gets the next one', async () => {
  const { job, orderId, notices } = await booked({ serviceDate: site.dayIn(2) });
  await job.move(customer, 'cancel', { reason: 'أجّلت' });
  await site.pass(2 * DAY);
  await customer.call(`POST /api/orders/${orderId}/keep`);
  expect([await slotOf(orderId), (await notices())[0]]).toEqual(['1 morning', 'slotRenewed']);
});

test("an extra's order shares the first one's place, moves with it, and keeps it when that is cancelled", async () => {
  const { job, orderId: first } = await booked();
  const [{ id }] = (await job.move(worker, 'extras', { reason: 'محبس كمان', ...needing() })).bill.extras;
  const second = (await customer.call(`POST /api/extras/${id}/approve`, ticked())).bill.orders[1].id;
  expect([await slotOf(second), await freeSlots().then(({ length }) => length)]).toEqual(['2 afternoon', 7]);

  await customer.call(`POST /api/orders/${second}/slot`, { deliverySlot: slot(1, 'afternoon') });
  expect(await slotOf(first)).toBe('1 afternoon');
  await customer.call(`POST /api/orders/${first}/cancel`);
  expect(await freeSlots()).not.toContain('1 afternoon');
});
