import { expect, test } from 'vitest';
import { limitStateOf } from './limit-state.ts';

const warned = {
  owed: 150.3,
  awaited: 0,
  debtLimit: 100,
  stopsAt: '2030-01-10T10:00:00Z',
  isStopped: false,
  isStopPutOff: false,
};

test.each([
  ['with too small a receipt', { awaited: 50.29 }, 'warned'],
  ['whose receipt puts the stop off', { awaited: 50.3, isStopPutOff: true }, undefined],
  ['whose receipt follows a refused one', { awaited: 150.3 }, 'warnedChecking'],
  ['who is stopped', { isStopped: true }, 'stopped'],
  ['who is stopped, with a receipt for just enough', { isStopped: true, awaited: 50.3 }, 'stoppedChecking'],
  ['whose limit has just been raised', { debtLimit: 200 }, undefined],
])('a warned worker %s', (_name, change, expected) => {
  expect(limitStateOf({ ...warned, ...change })).toBe(expected);
});
