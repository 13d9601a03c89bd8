import { expect, test } from 'vitest';
import { priceBasketInPounds } from '../basket.ts';
import { lowerPriceNearby, priceSteps } from './price-steps.ts';
import { unitPrice } from './unit-price.ts';

const quantityPrices = [
  { minQuantity: 10, price: 95 },
  { minQuantity: 50, price: 80 },
];
const product = { price: 100, quantityPrices, quantityStep: 1, minQuantity: 1, availableQuantity: 500, isListed: true };

test.each([
  [100, [100, 95, 95, 80]],
  [90, [90, 90, 90, 80]],
  [70, [70, 70, 70, 70]],
])('at a price of %d, 9, 10, 49 and 50 units cost %j each', (price, prices) => {
  expect([9, 10, 49, 50].map((quantity) => unitPrice({ price, quantityPrices }, quantity))).toEqual(prices);
});

test('a line that was priced for a large quantity goes back up when less is taken', () => {
  const line = { ...product, price: 80, basePrice: 100 };
  expect([3, 10].map((quantity) => priceBasketInPounds([{ ...line, quantity }], 0).total)).toEqual([300, 950]);
});

test('each price is shown from a quantity that can be bought', () => {
  expect(priceSteps({ ...product, quantityStep: 1.44, minQuantity: 1.44 })).toEqual([
    { minQuantity: 1.44, price: 100 },
    { minQuantity: 10.08, price: 95 },
    { minQuantity: 50.4, price: 80 },
  ]);
  expect(priceSteps({ ...product, minQuantity: 20 })).toEqual([{ minQuantity: 20, price: 95 }, quantityPrices[1]]);
  expect(priceSteps({ ...product, price: 90 })).toEqual([{ minQuantity: 1, price: 90 }, quantityPrices[1]]);
});

test('a lower price is offered only when it is near, and in stock', () => {
  const nearby = (quantity, more = {}) => lowerPriceNearby({ ...product, quantity, ...more })?.minQuantity;
  expect([6, 7, 10, 34, 50].map((quantity) => nearby(quantity))).toEqual([undefined, 10, undefined, 50, undefined]);
  expect(nearby(1, { quantityPrices: [{ minQuantity: 2, price: 99 }] })).toBe(2);
  expect(nearby(9, { availableQuantity: 9 })).toBeUndefined();
});
