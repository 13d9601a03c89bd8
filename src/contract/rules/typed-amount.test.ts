import { expect, test } from 'vitest';
import { readAmount } from './typed-amount.ts';

test.each([
  ['١٢٫٥', 'متر', 12.5],
  ['١٢ ونص', 'متر', 12.5],
  ['12 متر ونص', 'متر', 12.5],
  ['13م', 'متر', 13],
  ['3 إلا ربع', 'كيلو', 2.75],
  ['14.4 متر', 'متر مربع', 14.4],
  ['1,200 Metres', 'metre', 1200],
  ['3 boxes', 'box', 3],
  ['50 سم', 'متر', null],
  ['3 كراتين', 'متر مربع', null],
  ['2 m', '', null],
  ['متر', 'متر', null],
  ['1e3', 'metre', null],
])('%j of %j is %j', (typed, unitName, amount) => {
  expect(readAmount(typed, unitName)).toBe(amount);
});
