import { type InferResult, sql } from 'kysely';
import type { Flag, FlagFilter } from '../../../contract/api/flags/flags.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readQueue } from '../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../platform/db/table-query.ts';
import { notFound } from '../../platform/refusal.ts';
import { someoneIn } from '../accounts/queries.ts';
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

function toFlag(row: InferResult<ReturnType<typeof selectFlags>>[number]): Flag {
  return { ...row, image: row.photoKey && promotionPhotos.url(row.photoKey), openedAt: row.openedAt.toISOString() };
}

export function listFlags({ db }: Scope, filter: FlagFilter): Promise<Page<Flag>> {
  const query = selectFlags(db).where(isInPeriod('openedAt', filter));
  return readQueue(db, query, filter, toFlag, chosenOrder(filter, { openedAt: 'openedAt' }, 'id'));
}

export async function readFlag({ db }: Scope, id: number): Promise<Flag> {
  return toFlag(await selectFlags(db).where('id', '=', id).executeTakeFirstOrThrow(notFound));
}

export const openFlagCount = sql<number>`(select count(*) from flags where closed_at is null)`;

/** How often the user's content has been reported. */
export function flagCountAgainst(authorId: string) {
  return sql<number>`(select count(*) from flags where author_id = ${authorId})`;
}

export function hasOpenFlagAgainst(authorId: string) {
  return sql<boolean>`exists (select from flags where closed_at is null and author_id = ${authorId})`;
}
