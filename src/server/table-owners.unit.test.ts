// A table belongs to the feature whose tables.ts declares it, and only that feature may name it. Other features import
// a query from the owner, so that the import check sees the dependency.
import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from 'vitest';
import { featureOrder } from '../../.dependency-cruiser.js';

/** Any later feature may read these directly, since most lists show a user's or a trade's name. */
const lookupTables = ['users', 'services'];

const folder = new URL('features/', import.meta.url);
const sources = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
  .map((path) => ({ path: path.replaceAll(sep, '/'), text: readFileSync(new URL(path, folder), 'utf8') }));

const featureOf = (path) => path.split('/')[0];
const camelCase = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());

/** Each table's feature. The tables are the members of `interface Tables`, which are indented by four spaces. */
const owners = new Map<string, string>(
  sources
    .filter(({ path }) => path.endsWith('/tables.ts'))
    .flatMap(({ path, text }) => {
      const members = text.slice(text.indexOf('interface Tables')).matchAll(/^ {4}(\w+):/gm);
      return [...members].map(([, table]) => [table, featureOf(path)]);
    }),
);

const kyselyCall = /\b(selectFrom|\w+Join|insertInto|updateTable|deleteFrom|mergeInto|from|using|table)\(\s*'(\w+)/g;
const sqlClause = /\b(delete\s+from|from|join|using|into|update|truncate)\s+(\w+)/gi;
const sqlFragment = /(`)(\w+) (?:where|join)\b/g;
const commentOrString = /\/\/.*|\/\*[\s\S]*?\*\/|'[^'\n]*'|"[^"\n]*"/g;
const writingVerb = /insert|into|update|delete|truncate/i;

/** It sees a table's name only where it is written out, and not one that is passed in a variable. */
function findFaults({ path, text }) {
  const feature = featureOf(path);
  const withoutProse = text.replace(commentOrString, "''");
  const uses = [
    ...text.matchAll(kyselyCall),
    ...withoutProse.matchAll(sqlClause),
    ...withoutProse.matchAll(sqlFragment),
  ];

  return uses.flatMap(([, verb, name]) => {
    const table = camelCase(name);
    const owner = owners.get(table);
    if (!owner || owner === feature) return [];

    if (writingVerb.test(verb)) return `${path} writes ${table}, which belongs to ${owner}`;
    if (lookupTables.includes(table) && featureOrder.indexOf(owner) < featureOrder.indexOf(feature)) return [];
    return `${path} reads ${table}, which belongs to ${owner}`;
  });
}

test("no feature names another's table", () => {
  expect(sources.flatMap(findFaults)).toEqual([]);
});

test.each([
  ['chat', "db.selectFrom('orderLines')", 'reads orderLines, which belongs to orders'],
  ['chat', "query.leftJoin(\n  'workers as worker', on)", 'reads workers, which belongs to workers'],
  ['chat', 'sql`select 1 from messages join\n  job_payments using (id)`', 'reads jobPayments, which belongs to jobs'],
  ['chat', 'count(sql`offers where true`)', 'reads offers, which belongs to requests'],
  ['chat', "db.updateTable('users')", 'writes users, which belongs to accounts'],
  ['chat', 'sql`delete from services`', 'writes services, which belongs to trades'],
  ['settings', "db.selectFrom('users')", 'reads users, which belongs to accounts'],
])('the check finds the fault if %s has %j', (feature, text, fault) => {
  expect(findFaults({ path: `${feature}/new.ts`, text })).toEqual([`${feature}/new.ts ${fault}`]);
});

test.each([
  "db.deleteFrom('messages')",
  "query.innerJoin('users', on)",
  '// Comes from orders.',
  "const text = 'News from workers';",
])('the check lets chat have %j', (text) => {
  expect(findFaults({ path: 'chat/new.ts', text })).toEqual([]);
});
