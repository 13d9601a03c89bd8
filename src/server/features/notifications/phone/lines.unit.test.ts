import { expect, test } from 'vitest';
import { notices } from '../notice-kinds.ts';

const lines = Object.values(notices).flatMap(({ phone }) => phone ?? []);

test('a phone line has only gaps that nobody types', () => {
  const gaps = lines.flatMap(({ ar, en }) => (ar + en).match(/\{\w+\}/g) ?? []);
  expect(new Set(gaps)).toEqual(
    new Set(['{service}', '{price}', '{credit}', '{when}', '{day}', '{time}', '{slot}', '{id}', '{inDistrict}']),
  );
});

test('a phone line is ended only by kinds that exist', () => {
  expect(Object.keys(notices)).toEqual(expect.arrayContaining(lines.flatMap(({ endedBy = [] }) => endedBy)));
});
