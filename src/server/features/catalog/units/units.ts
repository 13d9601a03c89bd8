import { sql } from 'kysely';
import type { AddedUnit } from '../../../../contract/api/catalog/units.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import type { Scope } from '../../../platform/context.ts';
import { notFound } from '../../../platform/refusal.ts';
import { categoryKey } from '../categories.ts';

export async function readUnits({ db, lang }: Scope, id?: number): Promise<AddedUnit[]> {
  const rows = await db
    .selectFrom('units')
    .selectAll()
    .select(sql<number>`(select count(*) from products where unit_id = units.id)`.as('productCount'))
    .where((eb) => eb.and({ id }))
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, name: nameIn(lang, row) }));
}

export async function readUnit(scope: Scope, id: number): Promise<AddedUnit> {
  const [unit] = await readUnits(scope, id);
  if (!unit) throw notFound();
  return unit;
}

/** By either of its names, however that is spelt. */
export function findAddedUnit(units: AddedUnit[], typed: string): AddedUnit | undefined {
  const key = categoryKey(typed);
  return units.find(({ nameAr, nameEn }) => [nameAr, nameEn ?? nameAr].some((name) => categoryKey(name) === key));
}
