import type { PageChange, PageSource, PageText } from '../../../contract/api/settings/pages.ts';
import { legalPages, type PageName } from '../../../contract/rules/page-names.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { readSiteName } from './queries.ts';

/** Reads one version of a page or, without `id`, the latest. */
export async function readPageSource({ db }: Scope, page: PageName, id?: number): Promise<PageSource> {
  const row = await db
    .selectFrom('pageVersions')
    .selectAll()
    .where((eb) => eb.and({ page, id }))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow(notFound);
  return { ...row, version: row.id, savedAt: row.savedAt?.toISOString() ?? null };
}

export async function readPageText(scope: Scope, page: PageName, id?: number): Promise<PageText> {
  const source = await readPageSource(scope, page, id);
  const siteName = await readSiteName(scope);
  return {
    ...source,
    text: (scope.lang === 'ar' ? source.textAr : source.textEn).replaceAll('{site}', () => siteName),
  };
}

/** The current versions of the legal pages, which a user agrees to by registering. */
export function readLegalVersions({ db }: Scope) {
  return db
    .selectFrom('pageVersions')
    .distinctOn('page')
    .select(['id', 'savedAt'])
    .where('page', 'in', legalPages)
    .orderBy('page')
    .orderBy('id', 'desc')
    .execute();
}

/** Which page each version is of. */
export function selectVersionPages(db: Db) {
  return db.selectFrom('pageVersions').select(['id', 'page']);
}

export async function savePage(tx: Tx, admin: Actor, page: PageName, change: PageChange): Promise<void> {
  // The lock on the settings row makes saves of pages run one at a time.
  await tx.db.selectFrom('settings').select('nameAr').forUpdate().execute();
  const latest = await readPageSource(tx, page);
  const { textAr = latest.textAr, textEn = latest.textEn } = change;
  const { id } = await tx.db
    .insertInto('pageVersions')
    .values({ textAr, textEn, page, savedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(tx, admin.id, 'page.save', page, { version: id });
}
