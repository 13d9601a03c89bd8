// For `createScenes`: families, calculators, delivery fees, coupons and couriers' runs.
import { randomUUID } from 'node:crypto';
import { makeCoupon } from './coupons.ts';
import { counter, rates } from './delivery-fees.ts';
import { makeFamily } from './families.ts';
import { courier, holderOf, planRun } from './runs.ts';

export function merchantScenes(site, product) {
  async function family(route) {
    const options = [{ nameAr: 'اللون', values: [{ nameAr: 'أحمر', swatch: '#ff0000' }] }];
    const newMember = async (value) => ({ productId: (await site.product()).id, values: [value] });
    const members = [await newMember('أحمر'), await newMember('أزرق')];
    if (!route.includes('{id}')) return { options, members };
    const made = await makeFamily(site, [['1 لتر'], ['3 لتر']]);
    return { id: made.id, options, members, copyOf: made.products[0].id, values: ['15 لتر'] };
  }

  async function coupon(route) {
    const { id } = route.includes('{id}') ? await makeCoupon(site) : {};
    return { id, code: randomUUID().slice(0, 8), categoryIds: [product.categoryId], maxUses: 5 };
  }

  async function run(route) {
    const newOrder = async () => site.order(await site.customer(), [[product, 1]]);
    const details = { ...courier, day: site.dayIn(0) };
    if (route.endsWith('/runs')) return { ...details, id: 1, orderIds: [(await newOrder()).id] };

    const order = await newOrder();
    const planned = await planRun(site, [order]);
    const scene = { ...details, id: planned.id, orderId: order.id, stopId: order.id, stopIds: [order.id] };
    if (route.endsWith('/orders')) return { ...scene, orderIds: [(await newOrder()).id] };
    if (!/courier\/|stops\/|link|close/.test(route)) return { ...scene, expectedOrderIds: [order.id] };

    const holder = holderOf(site, await planned.move('send'));
    if (/undo|close/.test(route)) await holder.deliver(order);
    if (route.endsWith('bring-back')) await holder.miss(order);
    const cash = order.total;
    return { ...scene, token: holder.token, reason: 'nobodyHome', cash, cashHandedIn: cash, expectedCashDue: cash };
  }

  return [
    [/admin\/families/, family],
    [/admin\/coupons/, coupon],
    [/admin\/runs|api\/courier\//, run],
    [/calculators\/products/, () => ({ kind: 'paint' })],
    [/PUT .*\/calculator$/, async () => ({ id: (await site.product()).id, role: 'paint', contents: 3 })],
    [/PUT .*admin\/delivery$/, () => ({ ...rates, ...counter, freeFrom: 5000 })],
    [/delivery\/zones/, () => ({ state: 'Giza', districtId: undefined, fee: 40, stepFee: 20 })],
  ];
}
