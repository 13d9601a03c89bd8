import { sql } from 'kysely';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope } from '../../platform/context.ts';
import { countRows } from '../../platform/db/paging.ts';
import { fixedPages } from './fixed-pages.ts';

function selectPaths({ db }: Scope) {
  const all = sql<{ path: string }>`(
    select unnest(${[...fixedPages.keys()]}::text[]) as path
    union all select ${sql.lit(paths.shop(''))} || id from categories
    union all select ${sql.lit(paths.product(''))} || id from products where is_listed
    union all select ${sql.lit(paths.worker(''))} || id from workers join users on users.id = user_id
      where status = 'approved' and is_active)`;
  return db.selectFrom(all.as('paths')).select('path');
}

export function countPaths(scope: Scope): Promise<number> {
  return countRows(scope.db, selectPaths(scope));
}

export async function listPaths(scope: Scope, { offset, limit }: { offset: number; limit: number }): Promise<string[]> {
  const rows = await selectPaths(scope)
    .orderBy(sql`path collate "C"`)
    .offset(offset)
    .limit(limit)
    .execute();
  return rows.map(({ path }) => path);
}
