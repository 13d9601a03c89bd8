import { expect, test } from 'vitest';
import { heightRange, readMetres, sideRange } from './measurements.ts';

test.each([
  ['3.5', 3.5],
  ['٣٫٥', 3.5],
  ['3,5', 3.5],
  ['٣،٢٥', 3.25],
  ['3,500', 3.5],
  [' 3 . 5 ', 3.5],
  ['\u200f3.5\u200e', 3.5],
  ['3,', 3],
  ['.8', 0.8],
  ['3.5م', 3.5],
  ['4 أمتار', 4],
  ['3.5 M', 3.5],
  ['3 ونص', 3.5],
  ['3 متر وربع', 3.25],
  ['4 إلا ربع', 3.75],
  ['350 سم', 3.5],
  ['٩٠سنتيمتر', 0.9],
  ['275cm', 2.75],
  ['3.14159', 3.142],
  ['30', 30],
])('%j is %d metres', (typed, metres) => {
  expect(readMetres(typed, sideRange)).toEqual({ metres, wasCentimetres: false });
});

test('a bare number that can only be centimetres is read so, and marked as a guess', () => {
  expect(readMetres('٣٥٠', sideRange)).toEqual({ metres: 3.5, wasCentimetres: true });
  expect(readMetres('280', heightRange)).toEqual({ metres: 2.8, wasCentimetres: true });
});

test.each([
  ['', 'empty'],
  ['  ', 'empty'],
  ['أربعة', 'unreadable'],
  ['3x4', 'unreadable'],
  ['3.5.1', 'unreadable'],
  ['3 5', 'unreadable'],
  ['-3', 'unreadable'],
  ['1e2', 'unreadable'],
  ['.', 'unreadable'],
  ['متر', 'unreadable'],
  ['3500 mm', 'unreadable'],
  ['0', 'outOfRange'],
  ['35', 'outOfRange'],
  ['350 متر', 'outOfRange'],
  ['3500', 'outOfRange'],
  ['9'.repeat(400), 'outOfRange'],
])('%j is %s', (typed, problem) => {
  expect(readMetres(typed, sideRange)).toEqual({ problem });
});
