import fc from 'fast-check';
import { expect, test } from 'vitest';
import { priceBasket, priceBasketInPounds } from './basket.ts';
import { limits } from '../limits.ts';
import { toPiastres, toPounds } from '../money.ts';

const inStock = { isListed: true, availableQuantity: 10, quantityStep: 1, minQuantity: 1 };

test('a basket costs its lines at their discounted prices, plus shipping once', () => {
  const tap = { ...inStock, listPrice: 4995, price: 4496, quantity: 2 };
  const tape = { ...inStock, price: 750, quantity: 3 };

  expect(priceBasket([tap, tape], 3500)).toEqual({
    lines: [
      { ...tap, basePrice: 4496, lineTotal: 8992, obstacle: null },
      { ...tape, basePrice: 750, lineTotal: 2250, obstacle: null },
    ],
    itemCount: 5,
    listTotal: 12_240,
    discountTotal: 998,
    subtotal: 11_242,
    shippingFee: 3500,
    total: 14_742,
  });
});

test('an empty basket is charged no shipping', () => {
  expect(priceBasket([], 3500)).toMatchObject({ shippingFee: 0, total: 0 });
});

test.each([
  ['hidden', { isListed: false }, 'cart.unavailable'],
  ['sold out', { availableQuantity: 0 }, 'cart.unavailable'],
  ['short of stock', { availableQuantity: 3 }, 'cart.notEnoughStock'],
  ['below its wholesale minimum', { minQuantity: 5 }, 'cart.belowMinimum'],
])('a line that is %s says so, and is still priced', (_state, change, obstacle) => {
  const { lines, total } = priceBasket([{ ...inStock, price: 100, quantity: 4, ...change }]);
  expect(lines[0].obstacle).toBe(obstacle);
  expect(total).toBe(400);
});

test('totals are exact to the piastre for any basket, whether it is given in piastres or in pounds', () => {
  const amount = fc.integer({ min: 1, max: toPiastres(limits.productMaxPounds) });
  const line = fc.record({ price: amount, quantity: fc.integer({ min: 1, max: limits.lineQuantity }) });

  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 20 }), amount, (lines, fee) => {
    const basket = lines.map((one) => ({ ...inStock, ...one }));
    const exact = lines.reduce((sum, { price, quantity }) => sum + BigInt(price) * BigInt(quantity), BigInt(fee));
    expect(BigInt(priceBasket(basket, fee).total)).toBe(exact);

    const inPounds = basket.map((one) => ({ ...one, price: toPounds(one.price) }));
    expect(priceBasketInPounds(inPounds, toPounds(fee)).total).toBe(toPounds(Number(exact)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
