import type { AddedUnit, NewUnit, UnitChange } from '../../../../contract/api/catalog/units.ts';
import { findUnit } from '../../../../contract/rules/shop/product-input.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockCatalogue } from '../lock-catalogue.ts';
import { findAddedUnit, readUnit, readUnits } from './units.ts';

export async function addUnit(tx: Tx, admin: Actor, names: NewUnit): Promise<AddedUnit> {
  await lockCatalogue(tx);
  await checkNames(tx, names);
  const { id } = await tx.db.insertInto('units').values(names).returning('id').executeTakeFirstOrThrow();
  await audit(tx, admin.id, 'unit.save', String(id), names);
  return readUnit(tx, id);
}

export async function renameUnit(tx: Tx, admin: Actor, id: number, edit: UnitChange): Promise<AddedUnit> {
  await lockCatalogue(tx);
  const old = await readUnit(tx, id);
  const { nameAr = old.nameAr, nameEn } = checkEdit(old, edit);
  await checkNames(tx, { nameAr, nameEn }, id);
  await tx.db.updateTable('units').set({ nameAr, nameEn }).where('id', '=', id).execute();
  await audit(tx, admin.id, 'unit.save', String(id), { nameAr, nameEn });
  return readUnit(tx, id);
}

export async function deleteUnit(tx: Tx, admin: Actor, id: number): Promise<void> {
  await lockCatalogue(tx);
  const { nameAr, productCount } = await readUnit(tx, id);
  if (productCount > 0) throw new Refusal('unit.inUse');
  await tx.db.deleteFrom('units').where('id', '=', id).execute();
  await audit(tx, admin.id, 'unit.delete', String(id), { nameAr });
}

/** A spreadsheet gives a unit by its name, so a name must mean only one. */
async function checkNames(tx: Tx, names: NewUnit, id?: number): Promise<void> {
  const others = (await readUnits(tx)).filter((unit) => unit.id !== id);
  for (const field of ['nameAr', 'nameEn'] as const) {
    const name = names[field];
    if (name && (findUnit(name) ?? findAddedUnit(others, name))) throw badField(field, 'taken');
  }
}
