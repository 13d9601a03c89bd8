import { expect, test } from 'vitest';
import { floorIn, readFloor } from './floor.ts';

test.each([
  ['٤', 4],
  ['الرابع', 4],
  ['أرضي', 0],
  ['الدور الأرضى', 0],
  ['أول علوي', 1],
  ['تاني دور', 2],
  ['الدور التالت شقة 5', 3],
  ['شقة 8 الدور الخامس', 5],
  ['الحادي عشر', 11],
  ['الثاني عشر', 12],
  ['4th', 4],
  ['Ground', 0],
  ['شقة 8', null],
  ['الأخير', null],
  ['-1', null],
  ['2.5', null],
  ['61', null],
  ['', null],
])('the floor %j is %j', (typed, floor) => {
  expect(readFloor(typed)).toBe(floor);
});

test.each([
  ['12 شارع النصر، الدور 3، جنب الصيدلية', 3],
  ['9 شارع النصر بالدور التالت', 3],
  ['عمارة 7 دور٦', 6],
  ['9 Nile St, 4th floor', 4],
  ['9 Nile St, floor 2', 2],
  ['12 شارع النصر', null],
  ['عمارة 7 الدور الأخير', null],
  ['الحي السابع، شارع 9', null],
])('in %j, the floor is %j', (line, floor) => {
  expect(floorIn(line)).toBe(floor);
});
