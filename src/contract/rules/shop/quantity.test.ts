import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addQuantities, isOnStep, nearestQuantities, repeatQuantity } from './quantity.ts';
import { formatQuantity } from './quantity-texts.ts';

const thousandths = (max) => fc.integer({ min: 1, max }).map((count) => count / 1000);

test('any number of steps is on the step, and is written with three decimals at most', () => {
  fc.assert(
    fc.property(thousandths(20_000), fc.integer({ min: 1, max: 300 }), (step, count) => {
      const quantity = addQuantities(...Array.from({ length: count }, () => step));
      expect(quantity).toBe(repeatQuantity(step, count));
      expect(isOnStep(quantity, step)).toBe(true);
      expect(String(quantity)).toMatch(/^\d+(\.\d{1,3})?$/);
    }),
  );
});

test('nothing in range is nearer than the two that are suggested', () => {
  const count = fc.integer({ min: 1, max: 30 });
  fc.assert(
    fc.property(thousandths(3000), count, count, thousandths(100_000), (step, first, size, quantity) => {
      fc.pre(!isOnStep(quantity, step));
      const all = Array.from({ length: size }, (_, index) => repeatQuantity(step, first + index));
      const nearest = all.toSorted((a, b) => Math.abs(a - quantity) - Math.abs(b - quantity)).slice(0, 2);
      const range = { step, least: all[0], most: all.at(-1) };
      expect(nearestQuantities(quantity, range)).toEqual(nearest.toSorted((a, b) => a - b));
    }),
  );
});

test.each([
  [12.5, 'متر', '12.5 متر'],
  [12.5, 'metre', '12.5 metres'],
  [1, 'box', '1 box'],
  [2, 'box', '2 boxes'],
  [2, 'm³', '2 m³'],
])('%d of %s is written %s', (quantity, unitName, text) => {
  expect(formatQuantity(quantity, { unitName })).toBe(text);
});
