// Reads portfolios' photos, each with whether the public may see it.
import { type InferResult, sql } from 'kysely';
import type { ManagedPhoto } from '../../../contract/api/portfolios/portfolios.ts';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { photoUrl } from './photo-files.ts';

/** A suspended customer cannot withdraw a consent, so it does not count meanwhile. */
const areAccountsOpen = sql<boolean>`(worker.is_active and customer.is_active is not false)`;

/** Of a row of `selectPortfolioPhotos`. Every list and every file's address is decided by this. */
export const isPublic = sql<boolean>`(portfolio_photos.status = 'shown' and ${areAccountsOpen})`;

/** Latest first. Photos that were shown together keep the order in which they were added. */
export const usualOrder = sql`portfolio_photos.shown_at desc nulls first, portfolio_photos.id`;

export function selectPortfolioPhotos(db: Db) {
  return db
    .selectFrom('portfolioPhotos')
    .innerJoin('users as worker', 'worker.id', 'portfolioPhotos.workerId')
    .leftJoin('portfolioJobs', 'portfolioJobs.jobId', 'portfolioPhotos.jobId')
    .leftJoin('users as customer', 'customer.id', 'portfolioJobs.customerId')
    .selectAll('portfolioPhotos')
    .select(['requestId', 'portfolioJobs.serviceId', 'completedAt'])
    .select([isPublic.as('isPublic'), areAccountsOpen.as('areAccountsOpen')]);
}

export type PhotoRow = InferResult<ReturnType<typeof selectPortfolioPhotos>>[number];

/** A photo that is not public gets signed addresses, so pass only rows that the viewer may see. */
export function toPortfolioPhoto(scope: Scope, row: PhotoRow): ManagedPhoto {
  const { id, requestId, serviceId, completedAt, status, removalReason } = row;
  return {
    id,
    url: photoUrl(scope, row, 'large'),
    thumbnailUrl: photoUrl(scope, row, 'small'),
    job: serviceId && completedAt ? { serviceId, month: cairoDay(completedAt).slice(0, 7) } : null,
    requestId,
    status,
    removalReason,
    isPublic: row.isPublic,
  };
}
