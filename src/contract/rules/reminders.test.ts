import { expect, test } from 'vitest';
import { nextReminderDay } from './reminders.ts';

test.each([
  ['the coming April', 4, '2026-10-10', '2026-10-10', '2027-04-01'],
  ['not the April that has begun', 4, '2026-04-10', '2027-04-01', '2028-04-01'],
  ['not an April just after the work', 4, '2027-03-05', '2027-03-05', '2028-04-01'],
  ['not a January just after the work', 1, '2026-12-20', '2026-12-20', '2028-01-01'],
  ['a later month of the same year', 11, '2027-03-05', '2027-03-05', '2027-11-01'],
])('every year: %s', (_, month, doneOn, afterDay, expected) => {
  expect(nextReminderDay({ month, everyMonths: null }, doneOn, afterDay)).toBe(expected);
});

test.each([
  ['counts from the work', 3, '2027-01-15', '2027-02-01', '2027-04-15'],
  ['skips the turns that have passed', 6, '2025-01-15', '2027-02-01', '2027-07-15'],
  ["takes a short month's last day", 1, '2027-01-31', '2027-01-31', '2027-02-28'],
  ['and then goes back to its own', 1, '2027-01-31', '2027-02-28', '2027-03-31'],
])('every few months: %s', (_, everyMonths, doneOn, afterDay, expected) => {
  expect(nextReminderDay({ month: null, everyMonths }, doneOn, afterDay)).toBe(expected);
});
