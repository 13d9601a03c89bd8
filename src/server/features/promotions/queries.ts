import { type Selectable, sql } from 'kysely';
import type { OwnPromotion, Promotion, PromotionFilter } from '../../../contract/api/promotions/promotions.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { cairoDay } from '../../../contract/rules/cairo-time.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';
import { selectStoppedWorkers } from '../workers/debt-stop.ts';
import { matchingWorkers, offersListedTrade, readSoughtPlace, selectWorkerIdsIn } from '../workers/matching.ts';
import { readWorkers } from '../workers/queries.ts';
import { promotionPhotos } from './photos.ts';

/**
 * A promotion's status. Only a running one is shown to customers. It stops running if the worker drops its trade or the
 * trade is hidden, since it could not then be booked.
 */
function statusOn(now: Date) {
  const isOffered = offersListedTrade(sql.ref('promotions.workerId'), sql.ref('promotions.serviceId'));
  return sql<OwnPromotion['status']>`case
    when removal_reason is not null then 'removed'
    when ends_on < ${cairoDay(now)} then 'ended'
    when not ${isOffered} then 'tradeDropped'
    else 'running' end`;
}

function withWireFields<Row extends Selectable<Tables['promotions']>>(row: Row) {
  return {
    ...row,
    price: toPounds(row.price),
    image: row.photoKey && promotionPhotos.url(row.photoKey),
    endDate: row.endsOn,
  };
}

export async function listPromotions(
  scope: Scope,
  { id, workerId, serviceId, city, districtId, ...page }: PromotionFilter & { id?: number },
): Promise<Page<Promotion>> {
  const { db, now } = scope;
  let query = db
    .selectFrom('promotions')
    .innerJoin('users', 'users.id', 'promotions.workerId')
    .selectAll('promotions')
    .where((eb) => eb.and({ 'promotions.id': id, workerId, serviceId, isActive: true }))
    .where(statusOn(now), '=', 'running')
    .where('workerId', 'not in', selectStoppedWorkers(db))
    .orderBy('promotions.id', 'desc');
  if (districtId) {
    const reaching = matchingWorkers(db, await readSoughtPlace(scope, { districtId }));
    query = query.where('workerId', 'in', reaching.clearSelect().select('matching.workerId'));
  } else if (city) query = query.where('workerId', 'in', selectWorkerIdsIn(db, city));

  const found = await readPage(db, query, page, withWireFields);
  const workers = await readWorkers(
    scope,
    found.items.map((promotion) => promotion.workerId),
  );
  const items = found.items.flatMap((promotion) => {
    const worker = workers.get(promotion.workerId);
    return worker ? { ...promotion, worker } : [];
  });
  return { ...found, items };
}

export async function readRunningPromotion(scope: Scope, id: number): Promise<Promotion> {
  const [promotion] = (await listPromotions(scope, { id })).items;
  if (!promotion) throw notFound();
  return promotion;
}

export function selectOwn({ db, now }: Scope, workerId: string) {
  return db.selectFrom('promotions').selectAll().select(statusOn(now).as('status')).where('workerId', '=', workerId);
}

export async function readOwnPromotion(scope: Scope, workerId: string, id: number): Promise<OwnPromotion> {
  return withWireFields(await selectOwn(scope, workerId).where('id', '=', id).executeTakeFirstOrThrow(notFound));
}

export function listOwnPromotions(scope: Scope, workerId: string, page: PageQuery): Promise<Page<OwnPromotion>> {
  const query = selectOwn(scope, workerId)
    .orderBy(sql`${statusOn(scope.now)} <> 'running'`)
    .orderBy('id', 'desc');
  return readPage(scope.db, query, page, withWireFields);
}

/** A subquery for the photo's key of the promotion whose id is in `column`. */
export function promotionPhotoIn(column: string) {
  return sql<string | null>`(select photo_key from promotions where promotions.id = ${sql.ref(column)})`;
}
