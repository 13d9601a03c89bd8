// Every screen takes a worker's average from `shownRating`, so that none can show or sort by one that should read "new".
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// Not `import.meta.glob`, whose list of files would be cached with this one.
const sources = readdirSync('src/web', { recursive: true, encoding: 'utf8' }).filter((path) =>
  /(?<!\.test)\.tsx?$/.test(path),
);
const textOf = (path) => readFileSync(`src/web/${path}`, 'utf8');

/** A property or a destructured field of that name. */
const readsRating = /\.(rating|averageRating)\b|\{[^{}:]*\b(rating|averageRating)\b[^{}:]*\}\s*(=|\)|:)/;

const mayRead = [
  // One rating's stars, or a product's average.
  /features\/(reviews|flags|catalog)\//,
  /ui\/Stars|parts\/RequestRating|requests\/(RequestPage|console\/ConsoleRequest)\./,
  // Staff, and the worker's own figures.
  /features\/people\/|workers\/WorkerBanner/,
];

test("no screen reads a worker's average directly", () => {
  const readers = sources.filter((path) =>
    readsRating.test(textOf(path).replaceAll(/\{\{rating\}\}|'outOfFive', \{ rating \}/g, '')),
  );
  expect(readers).toContain('features/people/PeopleTable.tsx');
  expect(readers.filter((path) => !mayRead.some((pattern) => pattern.test(path)))).toEqual([]);
});

test.each(['-(worker.rating ?? 0)', 'const { name, rating } = worker;', 'workers.map(({ rating }) => rating)'])(
  'the check sees %s',
  (text) => expect(text).toMatch(readsRating),
);
