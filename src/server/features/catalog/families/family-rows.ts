// Reads and writes a family and its members' places in it. Whoever writes holds `lockCatalogue`.
import { sql } from 'kysely';
import type { FamilyRecord } from '../../../../contract/api/catalog/families.ts';
import type { Scope, Tx } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { notFound } from '../../../platform/refusal.ts';
import { selectProducts, toStockedProduct } from '../product-rows.ts';
import type { Placed } from './arrange.ts';

export const standingAlone = { familyId: null, optionValues: [], optionKeys: [] };

export async function readFamily(scope: Scope, id: number): Promise<FamilyRecord> {
  const { db, lang } = scope;
  const family = await db.selectFrom('families').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
  const rows = await selectProducts(scope).select('optionValues').where('familyId', '=', id).orderBy('id').execute();
  return {
    ...family,
    members: rows.map((row) => ({ productId: row.id, values: row.optionValues })),
    products: rows.map((row) => toStockedProduct(row, lang)),
  };
}

/** The ids of a listed product and of the others in its family. */
export function selectVariantIds(db: Db, productId: number) {
  const listed = db.selectFrom('products').where('isListed', 'is', true);
  const own = listed.where('id', '=', productId);
  return own.select('id').union(listed.select('id').where('familyId', '=', own.select('familyId')));
}

export async function releaseMembers({ db }: Tx, familyIds: number[]): Promise<void> {
  await db
    .updateTable('products')
    .set(standingAlone)
    .where('familyId', '=', db.fn.any(sql.val(familyIds)))
    .execute();
}

/** Makes these the families' only members. The caller has locked the old members and the new. */
export async function placeMembers(
  tx: Tx,
  families: { id: number; members: Placed<{ productId: number }>[] }[],
): Promise<void> {
  // Released first, so that two members can swap their values without meeting in the unique index.
  await releaseMembers(
    tx,
    families.map(({ id }) => id),
  );
  const rows = families.flatMap(({ id, members }) => members.map((member) => ({ ...member, familyId: id })));
  await sql`
    update products set family_id = given."familyId", option_values = given."optionValues", option_keys = given."optionKeys"
    from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as given ("productId" integer, "familyId" integer, "optionValues" text[], "optionKeys" text[])
    where products.id = given."productId"`.execute(tx.db);
}

/** A family ends with its last member. */
export async function deleteEmptyFamilies({ db }: Tx, ids: number[]): Promise<void> {
  await db
    .deleteFrom('families')
    .where('id', '=', db.fn.any(sql.val(ids)))
    .where(sql<boolean>`not exists (select from products where family_id = families.id)`)
    .execute();
}
