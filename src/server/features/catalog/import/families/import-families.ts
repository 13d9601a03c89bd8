// A family's rows may be anywhere in a file. So families are checked whole, and written after all the products.
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { fill } from '../../../../../contract/rules/lang.ts';
import { skuKey } from '../../../../../contract/rules/shop/product-input.ts';
import { optionKey } from '../../../../../contract/rules/shop/variants.ts';
import type { Context, Scope, Tx } from '../../../../platform/context.ts';
import { arrange } from '../../families/arrange.ts';
import { deleteEmptyFamilies, placeMembers, standingAlone } from '../../families/family-rows.ts';
import { lockCatalogue } from '../../lock-catalogue.ts';
import { batchesOf } from '../batches.ts';
import { importTexts } from '../import-texts.ts';
import type { Item, RowNote } from '../read-catalogue.ts';
import { mergeFamily } from './merge-family.ts';
import type { GivenFamily } from './option-cells.ts';

const FAMILIES_AT_ONCE = 50;
const PRODUCTS_AT_ONCE = 500;

type Group = [nameKey: string, rows: (Item & { family: GivenFamily })[]];

/** The rows of each family that the file names, and the SKU keys of all the products whose family it sets. */
function groupsOf(items: Item[]) {
  const groups = new Map<Group[0], Group[1]>();
  for (const item of items) {
    if (!item.family) continue;
    const rows = groups.get(optionKey(item.family.nameAr)) ?? [];
    rows.push({ ...item, family: item.family });
    groups.set(optionKey(item.family.nameAr), rows);
  }
  const mentioned = new Set(items.filter(({ family }) => family !== undefined).map(({ sku }) => skuKey(sku)));
  return { batches: batchesOf([...groups], FAMILIES_AT_ONCE), mentioned };
}

async function plan({ db }: Scope, groups: Group[], mentioned: Set<string>) {
  const families = await db
    .selectFrom('families')
    .selectAll()
    .where('nameKey', '=', db.fn.any(sql.val(groups.map(([key]) => key))))
    .execute();
  const products = await db
    .selectFrom('products')
    .select(['sku', 'familyId', 'optionValues as values'])
    .where('familyId', '=', db.fn.any(sql.val(families.map(({ id }) => id))))
    .execute();

  return groups.map(([nameKey, rows]) => {
    const stored = families.find((family) => family.nameKey === nameKey);
    const members = products.filter(({ familyId }) => familyId === stored?.id);
    const staying = members.filter(({ sku }) => !mentioned.has(skuKey(sku)));
    const merged = mergeFamily(rows, stored && { ...stored, members: staying });
    const isSame =
      stored &&
      !('fault' in merged) &&
      isDeepStrictEqual(
        // A stored value that has lost its last member is no difference.
        [stored.nameAr, stored.nameEn, arrange(stored.options, members).options],
        [merged.nameAr, merged.nameEn, merged.options],
      ) &&
      isDeepStrictEqual(
        new Map(members.map(({ sku, values }) => [skuKey(sku), values])),
        new Map(merged.members.map(({ sku, optionValues }) => [skuKey(sku), optionValues])),
      );
    return { nameKey, rows, merged, isSame };
  });
}

/** A family with a fault fails in all its rows, since leaving out some of them would be a guess. */
export async function checkFamilies(scope: Scope, items: Item[]) {
  const { batches, mentioned } = groupsOf(items);
  const problems: RowNote[] = [];
  const changedRows = new Set<number>();
  for (const batch of batches) {
    for (const { rows, merged, isSame } of await plan(scope, batch, mentioned)) {
      for (const { row, family } of rows) {
        if ('fault' in merged) {
          const message = fill(importTexts[merged.fault][scope.lang], { ...merged.values, family: family.nameAr });
          problems.push({ row, message });
        } else if (!isSame) changedRows.add(row);
      }
    }
  }
  return { problems, changedRows };
}

/** Plans again under the catalogue's lock. A family that an edit has spoilt since the check is left as it is. */
export async function writeFamilies(context: Context, items: Item[]): Promise<void> {
  const leaving = items.filter(({ family }) => family === null);
  for (const batch of batchesOf(leaving, PRODUCTS_AT_ONCE)) await context.transaction((tx) => release(tx, batch));
  const { batches, mentioned } = groupsOf(items);
  for (const batch of batches) await context.transaction((tx) => write(tx, batch, mentioned));
}

/** In id order, as placing an order does. */
function lockBySku({ db }: Tx, products: { sku: string }[]) {
  return db
    .selectFrom('products')
    .select(['id', 'skuKey', 'familyId'])
    .where('skuKey', '=', db.fn.any(sql.val(products.map(({ sku }) => skuKey(sku)))))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

async function release(tx: Tx, items: Item[]): Promise<void> {
  await lockCatalogue(tx);
  const products = await lockBySku(tx, items);
  await tx.db
    .updateTable('products')
    .set(standingAlone)
    .where('id', '=', tx.db.fn.any(sql.val(products.map(({ id }) => id))))
    .execute();
  await deleteEmptyFamilies(
    tx,
    products.flatMap(({ familyId }) => familyId ?? []),
  );
}

async function write(tx: Tx, groups: Group[], mentioned: Set<string>): Promise<void> {
  await lockCatalogue(tx);
  const plans = await plan(tx, groups, mentioned);
  const changed = plans.flatMap(({ nameKey, merged, isSame }) =>
    'fault' in merged || isSame ? [] : { nameKey, ...merged },
  );
  if (changed.length === 0) return;

  const products = await lockBySku(
    tx,
    changed.flatMap(({ members }) => members),
  );
  const productIds = new Map(products.map((product) => [product.skuKey, product.id]));
  const saved = await tx.db
    .insertInto('families')
    .values(
      changed.map(({ nameKey, nameAr, nameEn, options }) => ({
        nameKey,
        nameAr,
        nameEn,
        options: JSON.stringify(options),
      })),
    )
    .onConflict((conflict) =>
      conflict.column('nameKey').doUpdateSet((eb) => ({
        nameAr: eb.ref('excluded.nameAr'),
        nameEn: eb.ref('excluded.nameEn'),
        options: sql`excluded.options`,
      })),
    )
    .returning(['id', 'nameKey'])
    .execute();

  const membersOf = (nameKey: string) =>
    (changed.find((family) => family.nameKey === nameKey)?.members ?? []).flatMap(({ sku, ...place }) => {
      const productId = productIds.get(skuKey(sku));
      return productId ? { ...place, productId } : [];
    });
  await placeMembers(
    tx,
    saved.map(({ id, nameKey }) => ({ id, members: membersOf(nameKey) })),
  );
  await deleteEmptyFamilies(tx, [...saved.map(({ id }) => id), ...products.flatMap(({ familyId }) => familyId ?? [])]);
}
