import { expect, test } from 'vitest';
import { wordingOf } from './wording.ts';

const jobs = {
  ar: {
    zero: 'مفيش',
    one: 'واحدة',
    two: 'اتنين',
    few: '{{count}} شغلانات',
    many: '{{count}} شغلانة',
    other: '{{count}}!',
  },
  en: { one: '{{count}} job', other: '{{count}} jobs' },
};

test('a count chooses its form in each language', () => {
  const said = (lang, counts) => counts.map((count) => wordingOf(jobs, lang, { count }));
  expect(said('ar', [0, 1, 2, 10, 11, 100, 103])).toEqual([
    'مفيش',
    'واحدة',
    'اتنين',
    '10 شغلانات',
    '11 شغلانة',
    '100!',
    '103 شغلانات',
  ]);
  expect(said('en', [0, 1, 2])).toEqual(['0 jobs', '1 job', '2 jobs']);
});

test("a user's text is never read as a pattern", () => {
  const text = { ar: '', en: '{{name}} owes {{amount}} to {site}' };
  expect(wordingOf(text, 'en', { name: '{{amount}} $&', amount: 0 })).toBe('{{amount}} $& owes 0 to {site}');
});
