// The pairs of addresses are model-labelled.
import { expect, test } from 'vitest';
import { addressLine, partsOfLine } from '../../../contract/rules/places/address-line.ts';
import { isCorrection, nearness, nearnessOf } from './doors.ts';

const door = (line, districtId = 1) => ({ districtId, city: 'EG-C', area: 'المعادي', line });

test.each([
  ['15 شارع 9، الدور 4', '١٥ شارع ٩ الدور ٤', 'sameWords'],
  ['15 شارع 9، الدور 4، جنب الفرن', '15 شارع 9، الدور الرابع، البنك الأهلي', 'floor'],
  ['15 شارع 9، الدور 4', '15 شارع 9 الدور الرابع', 'floor'],
  ['9 Nile St, floor 4', '9 Nile St, 4th floor', 'floor'],
  ['15 شارع 9، الدور 4', '15 شارع 9', 'building'],
  ['15 شارع 9، الفرن', '15 شارع 9، قدام مدرسة 6 أكتوبر', 'building'],
  ['15 شارع 9، الدور 4', '15 شارع 9، الدور 5', 'elsewhere'],
  ['15 شارع 9', '1 شارع 59', 'elsewhere'],
  ['شارع 9، عمارة 3', 'شارع 9، عمارة 4', 'elsewhere'],
  ['عمارة 5، شارع النصر', 'عمارة 5، شارع الطيران', 'elsewhere'],
])('%s and %s: %s', (one, other, expected) => {
  expect(nearnessOf(door(one), door(other))).toBe(nearness[expected]);
});

test('the same words in another district are elsewhere', () => {
  expect(nearnessOf(door('15 شارع 9'), door('15 شارع 9', 2))).toBe(nearness.elsewhere);
});

test.each([
  ['12 شارع النسر', '12 شارع النصر', true],
  ['12 ش النصر', '12 شارع النصر، الدور 3', true],
  ['شارع النصر', '12 شارع النصر', true],
  ['12 Nsar St', '12 Nasr Street', true],
  ['12 شارع النصر', '14 شارع النصر', false],
  ['15 شارع 9', '9 شارع 15', false],
  ['12 شارع النصر', '12 شارع الطيران', false],
  ['12 شارع النصر', '12 شارع مصر', false],
])('from %s to %s is a correction: %s', (before, after, expected) => {
  expect(isCorrection(door(before), door(after))).toBe(expected);
});

test.each([
  ['15 شارع 9، الدور 4، جنب الفرن، ورا البنك', { street: '15 شارع 9', floor: '4', landmark: 'جنب الفرن، ورا البنك' }],
  ['9 Nile St, floor 2', { street: '9 Nile St', floor: '2', landmark: null }],
  ['15 شارع 9, الدور 4', { street: '15 شارع 9, الدور 4', floor: null, landmark: null }],
])('the parts of %s make the same line again', (line, parts) => {
  expect(partsOfLine(line)).toEqual(parts);
  expect(addressLine(parts)).toBe(line);
});
