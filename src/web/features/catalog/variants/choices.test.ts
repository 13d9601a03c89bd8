import { expect, test } from 'vitest';
import { bestDiscount, startingPrice, variantWith } from './choices.ts';

const variant = (id, colour, size, price, isAvailable = true) => ({
  id,
  options: { colour, size },
  price,
  unitName: 'tin',
  isAvailable,
});
const paints = [
  variant(1, 'white', 'tin', 120),
  variant(2, 'white', 'pail', 1400),
  variant(3, 'beige', 'tin', 100, false),
  variant(4, 'beige', 'gallon', 320),
];

test('a choice keeps the other choices, even where that variant is sold out', () => {
  expect(variantWith(paints, paints[0], 'colour', 'beige')).toEqual({ variant: paints[2], alsoChanged: [] });
});

test('a combination that does not exist leads to one that is in stock', () => {
  expect(variantWith(paints, paints[1], 'colour', 'beige')).toEqual({ variant: paints[3], alsoChanged: ['gallon'] });
});

test('a family starts at the lowest price that can be paid', () => {
  expect(startingPrice(paints)).toEqual({ price: 120, isLowest: true });
  expect(startingPrice(paints.slice(2))).toEqual({ price: 320, isLowest: false });
  expect(startingPrice([paints[2]])).toEqual({ price: 100, isLowest: false });
});

test("a family's badge promises only a discount that can be had", () => {
  const withDiscounts = (...discounts) => paints.map((paint, index) => ({ ...paint, discount: discounts[index] }));
  expect(bestDiscount(withDiscounts(0, 10, 50, 5))).toEqual({ discount: 10, isUpTo: true });
  expect(bestDiscount(withDiscounts(10, 10, 0, 10))).toEqual({ discount: 10, isUpTo: false });
});
