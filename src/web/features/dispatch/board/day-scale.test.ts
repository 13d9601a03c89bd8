import { expect, test } from 'vitest';
import { addDays, cairoTime, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import { gapsAround, hoursInto, hourStarts, inLanes } from './day-scale.ts';

const dayOf = (day) => ({ startsAt: startOfDay(day).toISOString(), endsAt: startOfDay(addDays(day, 1)).toISOString() });
const at = (hour) => new Date(Date.UTC(2027, 0, 5, hour)).toISOString();
const span = (from, to) => ({ startsAt: at(from), endsAt: at(to) });

test('the day on which summer time starts has no midnight, and the one on which it ends has 23:00 twice', () => {
  const timesOf = (day) => hourStarts(dayOf(day)).map((start) => cairoTime(new Date(start)));
  expect([timesOf('2027-04-30').length, timesOf('2027-04-30')[0]]).toEqual([23, '01:00']);
  expect(timesOf('2027-10-28').slice(22)).toEqual(['22:00', '23:00', '23:00']);
});

test('a time outside the day lies at its nearer end', () => {
  expect([-2, 3, 30].map((hour) => hoursInto(span(0, 24), at(hour)))).toEqual([0, 3, 24]);
});

test('the gaps are what the shifts leave', () => {
  expect(gapsAround(span(0, 24), [span(0, 2), span(9, 17)])).toEqual([span(2, 9), span(17, 24)]);
  expect(gapsAround(span(0, 24), [])).toEqual([span(0, 24)]);
});

test('visits that overlap get lanes of their own, and those that touch share one', () => {
  expect(inLanes([span(12, 14), span(10, 12), span(11, 13)]).map(({ lane }) => lane)).toEqual([0, 1, 0]);
});
