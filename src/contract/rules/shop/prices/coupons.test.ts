import { expect, test } from 'vitest';
import { couponKey, discountOn, shareOut } from './coupons.ts';
import { returnAmount } from './return-amount.ts';

test.each([
  ['EID25', 'eid25'],
  ['EID25', ' Eid ٢٥ '],
  ['EID-25', 'e\u200fid\u2060۲۵'],
  ['أهلاً10', 'اهلا١٠'],
])('%s can be typed as %s', (code, typed) => {
  expect(couponKey(typed)).toBe(couponKey(code));
});

test.each([
  [1005, { basisPoints: 1000, amount: null }, 101],
  [1004, { basisPoints: 1000, amount: null }, 100],
  [2 * 10 ** 15 + 1, { basisPoints: 10_000, amount: null }, 2 * 10 ** 15 + 1],
  [3000, { basisPoints: null, amount: 5000 }, 3000],
])('on %i piastres, %j takes off %i', (eligible, worth, discount) => {
  expect(discountOn(eligible, worth)).toBe(discount);
});

test.each([
  [100, [1000, 1000, 1000], [34, 33, 33]],
  [10, [14, 0, 37, 49], [1, 0, 4, 5]],
  [2, [1, 1, 1, 0], [1, 1, 0, 0]],
  [0, [0, 0], [0, 0]],
])('%i is shared among %j as %j', (total, weights, shares) => {
  expect(shareOut(total, weights)).toEqual(shares);
});

test('a return takes its part of what is left, and the last takes the rest', () => {
  expect(returnAmount({ quantity: 3, amount: 2000 }, 1)).toBe(667);
  expect(returnAmount({ quantity: 0.3, amount: 1333 }, 0.1)).toBe(444);
  expect(returnAmount({ quantity: 0.2, amount: 889 }, 0.2)).toBe(889);
});
