import { sql } from 'kysely';
import type { ManagedPhoto, PortfolioPhoto } from '../../../contract/api/portfolios/portfolios.ts';
import type { PortfolioPreview } from '../../../contract/api/portfolios/preview.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Scope } from '../../platform/context.ts';
import { notFound } from '../../platform/refusal.ts';
import { readApprovedWorker } from '../workers/queries.ts';
import { photoUrl } from './photo-files.ts';
import { isPublic, type PhotoRow, selectPortfolioPhotos, toPortfolioPhoto, usualOrder } from './photo-rows.ts';

function selectOfWorker({ db }: Scope, workerId: string) {
  return selectPortfolioPhotos(db).where('portfolioPhotos.workerId', '=', workerId).orderBy(usualOrder);
}

export async function readPortfolio(scope: Scope, workerId: string): Promise<PortfolioPhoto[]> {
  await readApprovedWorker(scope, workerId);
  const rows = await selectOfWorker(scope, workerId).where(isPublic).execute();
  return rows.map((row) => toPortfolioPhoto(scope, row));
}

export async function readOwnPortfolio(scope: Scope, workerId: string): Promise<ManagedPhoto[]> {
  return (await selectOfWorker(scope, workerId).execute()).map((row) => toPortfolioPhoto(scope, row));
}

function selectById({ db }: Scope, id: number) {
  return selectPortfolioPhotos(db).where('portfolioPhotos.id', '=', id);
}

export async function readManagedPhoto(scope: Scope, id: number): Promise<ManagedPhoto> {
  return toPortfolioPhoto(scope, await selectById(scope, id).executeTakeFirstOrThrow(notFound));
}

export function readPublicPhoto(scope: Scope, id: number): Promise<PhotoRow> {
  return selectById(scope, id).where(isPublic).executeTakeFirstOrThrow(notFound);
}

/** For staff: the address of each of these photos that has not been deleted. */
export async function readPhotoUrls(scope: Scope, ids: number[]): Promise<Map<number, string>> {
  if (ids.length === 0) return new Map();
  const rows = await selectPortfolioPhotos(scope.db).where('portfolioPhotos.id', 'in', ids).execute();
  return new Map(rows.map((row) => [row.id, photoUrl(scope, row, 'large')]));
}

/** Reads the first few thumbnails and the count of many workers in one query, and gives the function that looks one up. */
export async function readPortfolioPreviews(
  scope: Scope,
  workerIds: string[],
): Promise<(workerId: string) => PortfolioPreview> {
  const rows = workerIds.length > 0 ? await selectFirstPhotos(scope, workerIds).execute() : [];
  return (workerId) => {
    const own = rows.filter((row) => row.workerId === workerId);
    return {
      count: own[0]?.total ?? 0,
      photos: own.map((row) => ({
        id: row.id,
        thumbnailUrl: photoUrl(scope, row, 'small'),
        isFromJob: row.jobId !== null,
      })),
    };
  };
}

function selectFirstPhotos({ db }: Scope, workerIds: string[]) {
  const numbered = selectPortfolioPhotos(db)
    .select([
      sql<number>`count(*) over (partition by worker.id)`.as('total'),
      sql<number>`row_number() over (partition by worker.id order by ${usualOrder})`.as('place'),
    ])
    .where((eb) => eb('portfolioPhotos.workerId', '=', eb.fn.any(eb.val(workerIds))))
    .where(isPublic);
  return db.selectFrom(numbered.as('numbered')).selectAll().where('place', '<=', limits.previewPhotos).orderBy('place');
}

type WithPortfolio<Item> = Item & { portfolio: PortfolioPreview };

export async function withPortfolios<Item extends { id: string }>(
  scope: Scope,
  workers: Item[],
): Promise<WithPortfolio<Item>[]> {
  const previewOf = await readPortfolioPreviews(
    scope,
    workers.map(({ id }) => id),
  );
  return workers.map((worker) => ({ ...worker, portfolio: previewOf(worker.id) }));
}

export async function pageWithPortfolios<Item extends { id: string }>(
  scope: Scope,
  page: Page<Item>,
): Promise<Page<WithPortfolio<Item>>> {
  return { ...page, items: await withPortfolios(scope, page.items) };
}
