import type { FamilyChange, FamilyForm, FamilyRecord } from '../../../../contract/api/catalog/families.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { optionKey } from '../../../../contract/rules/shop/variants.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { lockCatalogue } from '../lock-catalogue.ts';
import { lockProducts } from '../product-rows.ts';
import { arrange } from './arrange.ts';
import { deleteEmptyFamilies, placeMembers, readFamily, releaseMembers } from './family-rows.ts';

const idsOf = (members: { productId: number }[]) => members.map(({ productId }) => productId);

export async function createFamily(tx: Tx, admin: Actor, form: FamilyForm): Promise<number> {
  await lockCatalogue(tx);
  const { options, members } = arrange(form.options, form.members);
  await lockNewMembers(tx, idsOf(members));

  const nameKey = await freeNameKey(tx, form.nameAr);
  const { id } = await tx.db
    .insertInto('families')
    .values({ nameAr: form.nameAr, nameKey, nameEn: form.nameEn, options: JSON.stringify(options) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await placeMembers(tx, [{ id, members }]);
  await audit(tx, admin.id, 'family.create', String(id), form);
  return id;
}

export async function updateFamily(tx: Tx, admin: Actor, id: number, edit: FamilyChange): Promise<void> {
  await lockCatalogue(tx);
  const old = await readFamily(tx, id);
  const change = checkEdit(old, edit);
  const { nameAr = old.nameAr, nameEn } = change;
  const nameKey = await freeNameKey(tx, nameAr, id);
  const { options, members } = arrange(change.options ?? old.options, change.members ?? old.members);
  await lockNewMembers(tx, idsOf(members), old);

  await tx.db
    .updateTable('families')
    .set({ nameAr, nameKey, nameEn, options: JSON.stringify(options) })
    .where('id', '=', id)
    .execute();
  await placeMembers(tx, [{ id, members }]);
  await audit(tx, admin.id, 'family.update', String(id), change);
}

export async function dissolveFamily(tx: Tx, admin: Actor, id: number): Promise<void> {
  await lockCatalogue(tx);
  const { nameAr, members } = await readFamily(tx, id);
  await lockProducts(tx, idsOf(members));
  await releaseMembers(tx, [id]);
  await deleteEmptyFamilies(tx, [id]);
  await audit(tx, admin.id, 'family.dissolve', String(id), { nameAr, members });
}

async function freeNameKey({ db }: Tx, nameAr: string, ownId?: number): Promise<string> {
  const nameKey = optionKey(nameAr);
  const owner = await db.selectFrom('families').select('id').where('nameKey', '=', nameKey).executeTakeFirst();
  if (owner && owner.id !== ownId) throw badField('nameAr', 'taken');
  return nameKey;
}

/** Locks them together with the family's present members, and checks that each exists and is free to join. */
async function lockNewMembers(tx: Tx, ids: number[], family?: FamilyRecord): Promise<void> {
  if (new Set(ids).size < ids.length) throw badField('members', 'repeated');
  const locked = await lockProducts(tx, [...ids, ...idsOf(family?.members ?? [])]);
  if (ids.some((id) => !locked.some((product) => product.id === id))) throw badField('members', 'deletedProduct');

  const taken = locked.find(({ familyId }) => familyId !== null && familyId !== family?.id);
  if (taken) throw new Refusal('family.productTaken', { field: 'members', values: { name: nameIn(tx.lang, taken) } });
}
