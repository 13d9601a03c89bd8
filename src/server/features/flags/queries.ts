import { type InferResult, sql } from 'kysely';
import type { Flag, FlagFilter } from '../../../contract/api/flags/flags.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readQueue } from '../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../platform/db/table-query.ts';
import { notFound } from '../../platform/refusal.ts';
import { someoneIn } from '../accounts/queries.ts';
import { readPhotoUrls } from '../portfolios/queries.ts';
import { promotionPhotos } from '../promotions/photos.ts';
import { promotionPhotoIn } from '../promotions/queries.ts';

function selectFlags(db: Db) {
  return db
    .selectFrom('flags')
    .selectAll()
    .select([
      someoneIn('authorId').as('author'),
      someoneIn('reporterId').as('reporter'),
      sql<string | null>`case when kind = 'promotion' then ${promotionPhotoIn('subjectId')} end`.as('photoKey'),
    ]);
}

type FlagRow = InferResult<ReturnType<typeof selectFlags>>[number];

/** Reads the reported photos together, and gives the function that describes each row. */
async function describerOf(scope: Scope, rows: FlagRow[]): Promise<(row: FlagRow) => Flag> {
  const photoIds = rows.filter(({ kind }) => kind === 'portfolioPhoto').map(({ subjectId }) => subjectId);
  const photos = await readPhotoUrls(scope, photoIds);
  const imageOf = ({ kind, subjectId, photoKey }: FlagRow) =>
    kind === 'portfolioPhoto' ? (photos.get(subjectId) ?? null) : photoKey && promotionPhotos.url(photoKey);
  return (row) => ({ ...row, image: imageOf(row), openedAt: row.openedAt.toISOString() });
}

export async function listFlags(scope: Scope, filter: FlagFilter): Promise<Page<Flag>> {
  const { db } = scope;
  const query = selectFlags(db).where(isInPeriod('openedAt', filter));
  const found = await readQueue(db, query, filter, (row) => row, chosenOrder(filter, { openedAt: 'openedAt' }, 'id'));
  return { ...found, items: found.items.map(await describerOf(scope, found.items)) };
}

export async function readFlag(scope: Scope, id: number): Promise<Flag> {
  const row = await selectFlags(scope.db).where('id', '=', id).executeTakeFirstOrThrow(notFound);
  return (await describerOf(scope, [row]))(row);
}

export const openFlagCount = sql<number>`(select count(*) from flags where closed_at is null)`;

/** How often the user's content has been reported. */
export function flagCountAgainst(authorId: string) {
  return sql<number>`(select count(*) from flags where author_id = ${authorId})`;
}

export function hasOpenFlagAgainst(authorId: string) {
  return sql<boolean>`exists (select from flags where closed_at is null and author_id = ${authorId})`;
}
