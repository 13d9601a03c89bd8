import { type Selectable, sql } from 'kysely';
import type { Coupon, CouponFilter } from '../../../contract/api/coupons/coupons.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { couponKey, type CouponState } from '../../../contract/rules/shop/prices/coupons.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { chosenOrder } from '../../platform/db/table-query.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';

export type CouponRow = Selectable<Tables['coupons']>;

export function findByCode({ db }: Scope, code: string): Promise<CouponRow | undefined> {
  return db.selectFrom('coupons').selectAll().where('codeKey', '=', couponKey(code)).executeTakeFirst();
}

export function stateOf({ isPaused, startsAt, endsAt, maxUses }: CouponRow, uses: number, now: Date): CouponState {
  if (endsAt && endsAt <= now) return 'ended';
  if (isPaused) return 'paused';
  if (startsAt && startsAt > now) return 'notStarted';
  return maxUses !== null && uses >= maxUses ? 'usedUp' : 'running';
}

function selectWithUses({ db }: Scope) {
  const itsUses = sql`from coupon_uses where coupon_id = coupons.id`;
  return db
    .selectFrom('coupons')
    .selectAll()
    .select([
      sql<number>`(select count(*) ${itsUses} and freed_at is null)`.as('uses'),
      sql<number>`(select coalesce(sum(discount), 0) ${itsUses} and freed_at is null)`.as('cost'),
      sql<boolean>`exists (select ${itsUses})`.as('wasEverUsed'),
    ]);
}

function toCoupon(row: CouponRow & Pick<Coupon, 'uses' | 'cost' | 'wasEverUsed'>, now: Date): Coupon {
  const { basisPoints, codeKey: _codeKey, createdAt: _createdAt, ...shown } = row;
  return {
    ...shown,
    percent: basisPoints && basisPoints / 100,
    amount: row.amount && toPounds(row.amount),
    minimum: row.minimum && toPounds(row.minimum),
    startsAt: row.startsAt?.toISOString() ?? null,
    endsAt: row.endsAt?.toISOString() ?? null,
    state: stateOf(row, row.uses, now),
    cost: toPounds(row.cost),
  };
}

export function listCoupons(scope: Scope, filter: CouponFilter): Promise<Page<Coupon>> {
  const found = selectWithUses(scope)
    .where(sql<boolean>`strpos(code_key, ${couponKey(filter.q ?? '')}) > 0`)
    .orderBy(chosenOrder(filter, { code: 'codeKey', uses: 'uses', cost: 'cost' }, 'id') ?? sql`id desc`);
  return readPage(scope.db, found, filter, (row) => toCoupon(row, scope.now));
}

export async function readCoupon(scope: Scope, id: number): Promise<Coupon> {
  return toCoupon(await selectWithUses(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound), scope.now);
}
