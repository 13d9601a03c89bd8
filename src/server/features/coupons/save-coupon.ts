import { sql } from 'kysely';
import type { Coupon, CouponChange, CouponForm } from '../../../contract/api/coupons/coupons.ts';
import { toPiastres } from '../../../contract/rules/money.ts';
import { couponKey } from '../../../contract/rules/shop/prices/coupons.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { selectCategoryIds } from '../catalog/categories.ts';
import { findByCode, readCoupon } from './queries.ts';

export async function addCoupon(tx: Tx, admin: Actor, form: CouponForm): Promise<number> {
  await takeTurn(tx);
  const { id } = await tx.db
    .insertInto('coupons')
    .values({ ...(await toColumns(tx, form)), createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(tx, admin.id, 'coupon.add', String(id), form);
  return id;
}

export async function changeCoupon(tx: Tx, admin: Actor, id: number, edit: CouponChange): Promise<number> {
  const stored = await lockForEdit(tx, id);
  const change = withoutAbsent(checkEdit(stored, edit));
  // Giving a percentage replaces an amount, and the other way round.
  const replaced = (change.percent ?? change.amount) ? { percent: null, amount: null } : {};
  const form = { ...stored, ...replaced, ...change };
  if (stored.wasEverUsed && form.purpose !== stored.purpose) throw badField('purpose', 'couponPurpose');

  await tx.db
    .updateTable('coupons')
    .set(await toColumns(tx, form, stored))
    .where('id', '=', id)
    .execute();
  await audit(tx, admin.id, 'coupon.change', String(id), { code: stored.code, ...change });
  return id;
}

export async function deleteCoupon(tx: Tx, admin: Actor, id: number): Promise<void> {
  const { code, wasEverUsed } = await lockForEdit(tx, id);
  if (wasEverUsed) throw new Refusal('coupon.hasUses');
  await tx.db.deleteFrom('coupons').where('id', '=', id).execute();
  await audit(tx, admin.id, 'coupon.delete', String(id), { code });
}

/** Admins' changes take turns, so that two cannot take one code. */
async function takeTurn({ db }: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('coupons'))`.execute(db);
}

async function lockForEdit(tx: Tx, id: number): Promise<Coupon> {
  await takeTurn(tx);
  await tx.db.selectFrom('coupons').select('id').where('id', '=', id).forUpdate().execute();
  return readCoupon(tx, id);
}

function withoutAbsent<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** Checks the rules that span several fields. */
async function toColumns(tx: Tx, form: CouponForm, stored?: Coupon) {
  const { code, purpose = 'goods', percent, amount, minimum, isFirstOrderOnly = false, isPaused = false } = form;
  const owner = await findByCode(tx, code);
  if (owner && owner.id !== stored?.id) throw badField('code', 'taken');
  if (Boolean(percent) === Boolean(amount)) throw badField(stored?.amount ? 'amount' : 'percent', 'couponWorth');

  const startsAt = form.startsAt ? new Date(form.startsAt) : null;
  const endsAt = form.endsAt ? new Date(form.endsAt) : null;
  if (startsAt && endsAt && endsAt <= startsAt) throw badField('endsAt', 'periodOrder');

  const categoryIds = [...new Set(form.categoryIds)].toSorted((a, b) => a - b);
  if (purpose !== 'goods' && categoryIds.length > 0) throw badField('categoryIds', 'couponCategories');
  await checkCategories(tx, categoryIds, stored);

  return {
    code,
    codeKey: couponKey(code),
    purpose,
    basisPoints: percent ? Math.round(percent * 100) : null,
    amount: amount ? toPiastres(amount) : null,
    minimum: minimum ? toPiastres(minimum) : null,
    categoryIds,
    maxUses: form.maxUses ?? null,
    usesPerCustomer: form.usesPerCustomer ?? null,
    isFirstOrderOnly,
    startsAt,
    endsAt,
    isPaused,
  };
}

/** One that the coupon has already may have been deleted since. */
async function checkCategories({ db }: Tx, ids: number[], stored: Coupon | undefined): Promise<void> {
  const added = ids.filter((id) => !stored?.categoryIds.includes(id));
  if (added.length === 0) return;
  const found = await selectCategoryIds(db).where('id', 'in', added).execute();
  if (found.length < added.length) throw badField('categoryIds', 'category');
}
