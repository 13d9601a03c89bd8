import { expect, test } from 'vitest';
import { joinUnique } from './join-unique.ts';

test('joins the keys of every table', () => {
  expect(joinUnique([{ a: 1 }, {}, { b: 2, c: 3 }])).toEqual({ a: 1, b: 2, c: 3 });
});

test('refuses a key that two tables define', () => {
  expect(() => joinUnique([{ a: 1 }, { b: 2 }, { a: 1 }])).toThrow('"a" is defined twice');
});
