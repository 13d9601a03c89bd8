import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../cairo-time.ts';
import { mostForOneStage, splitTotal, withAmount } from './stage-amounts.ts';
import { freeDayFrom, layOut, takenDayIn, workedDaysIn } from './stage-days.ts';

const sum = (amounts) => amounts.reduce((all, amount) => all + amount, 0);

describe('amounts', () => {
  test('the usual split is in whole pounds, and the last stage takes the piastres', () => {
    expect(splitTotal(1_200_000, [30, 30, 30, 10])).toEqual([360_000, 360_000, 360_000, 120_000]);
    expect(splitTotal(100_155, [30, 30, 30, 10])).toEqual([30_000, 30_000, 30_000, 10_155]);
  });

  test('amounts that add up already keep their piastres, and no price gives no amounts', () => {
    expect(splitTotal(10_000, [3333, 3333, 3334])).toEqual([3333, 3333, 3334]);
    expect(splitTotal(-12_000, [1, 1])).toEqual([0, 0]);
  });

  test('the later stages make up for a change, or all the others if they cannot', () => {
    const amounts = [300_000, 300_000, 300_000, 100_000];
    expect(withAmount(amounts, 1, 500_000)).toEqual([300_000, 500_000, 150_000, 50_000]);
    expect(withAmount(amounts, 3, 400_000)).toEqual([200_000, 200_000, 200_000, 400_000]);
    expect(withAmount(amounts, 2, 650_000)).toEqual([150_000, 150_000, 650_000, 50_000]);
  });

  test('whatever the price and the change, every stage has something and they add up', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 100_000_000 }), { minLength: 2, maxLength: 12 });
    const totals = fc.integer({ min: 100, max: 100_000_000 });
    fc.assert(
      fc.property(totals, weights, fc.nat(), fc.nat(), (total, given, at, wanted) => {
        const split = splitTotal(total, given);
        const [index, amount] = [at % split.length, 1 + (wanted % mostForOneStage(split))];
        const changed = withAmount(split, index, amount);
        expect([sum(split), sum(changed), changed[index]]).toEqual([total, total, amount]);
        expect([...split, ...changed].every((part) => Number.isInteger(part) && part > 0)).toBe(true);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('days', () => {
  /** The 2nd is a Saturday. */
  const jan = (day) => addDays('2026-12-31', day);
  const notFridays = { weekdays: [0, 1, 2, 3, 4, 6], daysOff: [], takenDays: [] };
  const spans = (...pairs) => pairs.map(([from, to]) => ({ from: jan(from), to: jan(to) }));

  test('stages follow one another, and days off are not counted', () => {
    expect(layOut(jan(1), [2, 3, 2], notFridays)).toEqual(spans([2, 3], [4, 6], [7, 9]));
    expect(layOut(jan(2), [2], { ...notFridays, daysOff: [jan(3)] })).toEqual(spans([2, 4]));
  });

  test('a stage that firm work would interrupt begins after it, even if that work is on a day off', () => {
    expect(layOut(jan(2), [2, 2], { ...notFridays, takenDays: [jan(5)] })).toEqual(spans([2, 3], [6, 7]));
    expect(layOut(jan(7), [2], { ...notFridays, takenDays: [jan(8)] })).toEqual(spans([9, 10]));
    expect(freeDayFrom(jan(9), { ...notFridays, takenDays: [jan(9)] }, -1)).toBe(jan(7));
  });

  test('any plan has the days that were asked for, and none that is taken', () => {
    const someDays = fc.array(fc.nat(60).map(jan), { maxLength: 20 });
    const weekdays = fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 });
    const lengths = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(fc.record({ weekdays, daysOff: someDays, takenDays: someDays }), lengths, (days, wanted) => {
        const plan = layOut(jan(1), wanted, days);
        expect(plan.map((span) => workedDaysIn(span, days).length)).toEqual(wanted);
        expect(plan.filter((span) => takenDayIn(span, days))).toEqual([]);
      }),
      { seed: 1 },
    );
  });
});
