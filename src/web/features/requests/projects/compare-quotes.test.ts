import { expect, test } from 'vitest';
import { alignLines, spanOf } from './compare-quotes.ts';

const line = (title, total) => ({ title, quantity: 1, unit: '', unitPrice: total, total });
const totalsOf = (quotes) =>
  alignLines(quotes).map(({ title, cells }) => [title, ...cells.map((lines) => lines.map(({ total }) => total))]);

test('like lines share a row whatever their spelling, and a missing one leaves a gap', () => {
  expect(
    totalsOf([
      [line('خصم المعاينة', -100), line('دهان الأسقف', 900), line('معجون ٢ سكينة', 500)],
      [line('معجون 2 سكينه', 450), line('دهان اسقف', 800), line('معجون 3 سكينة', 70)],
    ]),
  ).toEqual([
    ['دهان الأسقف', [900], [800]],
    ['معجون ٢ سكينة', [500], [450]],
    ['معجون 3 سكينة', [], [70]],
    ['خصم المعاينة', [-100], []],
  ]);
});

test('no line is lost or merged wrongly: not a repeated one, a deduction, or one without words', () => {
  expect(totalsOf([[line('Doors', 5), line('doors', 6), line('Doors', -1), line('+', 2), line('*', 3)], []])).toEqual([
    ['Doors', [5, 6], []],
    ['+', [2], []],
    ['*', [3], []],
    ['Doors', [-1], []],
  ]);
});

test('stages span from the earliest day to the latest, across the change to summer time', () => {
  const stages = [
    { from: '2027-04-29', to: '2027-05-03' },
    { from: '2027-04-28', to: '2027-04-30' },
  ];
  expect(spanOf(stages)).toEqual({ from: '2027-04-28', to: '2027-05-03', days: 6 });
  expect(spanOf([])).toBeUndefined();
});
