import { expect, test } from 'vitest';
import { priceDelivery, weightOf } from './delivery-fee.ts';

const tariff = { baseFee: 35, includedKg: 100, stepKg: 50, stepFee: 15, heavyKg: 50, floorFee: 5, freeFrom: 5000 };
const partsOf = (load) => {
  const { baseFee, weightFee, carryingFee } = priceDelivery(tariff, { goodsTotal: 100_00, ...load });
  return [baseFee, weightFee, carryingFee].map((piastres) => piastres / 100);
};
const stairs = { floor: 4, hasLift: false };

test.each([
  ['the included weight', { weightKg: 100 }, [35, 0, 0]],
  ['a gram more', { weightKg: 100.001 }, [35, 15, 0]],
  ['one whole step', { weightKg: 150 }, [35, 15, 0]],
  ['a tonne upstairs', { weightKg: 1000, ...stairs }, [35, 270, 400]],
  ['a tonne by lift', { weightKg: 1000, floor: 4, hasLift: true }, [35, 270, 0]],
  ['a tonne with no word of a lift', { weightKg: 1000, floor: 4 }, [35, 270, 0]],
  ['a tonne to the ground floor', { weightKg: 1000, floor: 0, hasLift: false }, [35, 270, 0]],
  ['a light load upstairs', { weightKg: 49.999, ...stairs }, [35, 0, 0]],
  ['a load that is just heavy', { weightKg: 50, ...stairs }, [35, 0, 20]],
  ['a tonne at the threshold', { weightKg: 1000, goodsTotal: 5000_00, ...stairs }, [0, 270, 400]],
])('%s', (_name, load, parts) => {
  expect(partsOf(load)).toEqual(parts);
});

test('two loads that travel together pay what one of their weight would', () => {
  const weights = [0, 0.1, 49.9, 50, 99.9, 100, 125.5, 1000];
  const feeOf = (load) => priceDelivery(tariff, { goodsTotal: 1, ...stairs, ...load }).shippingFee;
  for (const first of weights)
    for (const added of weights)
      expect(feeOf({ weightKg: first }) + feeOf({ weightKg: added, alongKg: first })).toBe(
        feeOf({ weightKg: first + added }),
      );
});

test('weights add up without a float’s error', () => {
  const lines = [0.1, 0.2, null].map((weightKg) => ({ weightKg, quantity: 1 }));
  expect(weightOf([...lines, { weightKg: 0.02, quantity: 12.5 }])).toBe(0.55);
});
