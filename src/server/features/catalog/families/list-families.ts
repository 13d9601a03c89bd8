import { sql } from 'kysely';
import type { FamilyFilter, FamilySummary } from '../../../../contract/api/catalog/families.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import type { Scope } from '../../../platform/context.ts';
import { readPage } from '../../../platform/db/paging.ts';
import { chosenOrder } from '../../../platform/db/table-query.ts';
import { shopPhotos } from '../photo-files.ts';
import { searchFor } from '../search/search.ts';

const members = sql`from products where family_id = families.id`;

export function listFamilies(scope: Scope, filter: FamilyFilter): Promise<Page<FamilySummary>> {
  const { db, lang } = scope;
  const { q } = filter;
  const name = lang === 'en' ? sql`coalesce(name_en, name_ar)` : 'nameAr';
  const all = db
    .selectFrom('families')
    .selectAll()
    .select(sql<number>`(select count(*) ${members})`.as('memberCount'))
    .select(sql<string | null>`(select photo_keys[1] ${members} and photo_keys <> '{}' order by id limit 1)`.as('key'))
    .orderBy(chosenOrder(filter, { name, memberCount: 'memberCount' }, 'id') ?? sql`id desc`);

  const read = (query: typeof all) =>
    readPage(db, query, filter, (row) => ({
      id: row.id,
      name: nameIn(lang, row),
      optionNames: row.options.map((option) => nameIn(lang, option)),
      memberCount: row.memberCount,
      image: row.key && shopPhotos.url(row.key),
    }));
  if (!q) return read(all);
  return searchFor(scope, q, ({ matches }) =>
    read(all.where(sql<boolean>`id in (select family_id from products where ${matches})`)),
  );
}
