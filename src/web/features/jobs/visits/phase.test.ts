import { expect, test } from 'vitest';
import { hasBegun } from './phase.ts';

const at = (time) => `2030-01-10T${time}:00Z`;

test.each([
  ['a short job whose worker is an hour late', '10:45', null, '11:00', false],
  ['a short job, two hours on', '10:45', null, '12:00', true],
  ['a long job, two hours on', '14:00', null, '12:00', false],
  ['a job whose worker promised a later time', '10:45', at('11:00'), '12:30', false],
])('with no step reported, %s', (_name, end, arrivesAt, now, expected) => {
  const request = { progress: 'booked', alerts: [], startsAt: at('10:00'), arrivesAt, visits: [{ endsAt: at(end) }] };
  expect(hasBegun(request, new Date(at(now)))).toBe(expected);
});
