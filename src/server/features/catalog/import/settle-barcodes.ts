import { sql } from 'kysely';
import { fill, nameIn } from '../../../../contract/rules/lang.ts';
import { barcodeKey } from '../../../../contract/rules/shop/product-input.ts';
import type { Scope } from '../../../platform/context.ts';
import type { ProductRow } from '../product-rows.ts';
import { importTexts } from './import-texts.ts';
import type { Item } from './read-catalogue.ts';

/** Reads who has these items' barcodes, and gives the way to find the one to store, or why an item's is left out. */
export async function barcodeSettler(scope: Scope, items: Item[]) {
  const owners = await readBarcodeOwners(scope, items);
  return ({ barcode }: Item, old: ProductRow | undefined): { barcode?: string | null; whyLeftOut?: string } => {
    if (!barcode) return { barcode };
    const owner = owners.get(barcodeKey(barcode));
    if (owner && owner.id !== old?.id) {
      const values = { barcode, name: nameIn(scope.lang, owner), sku: owner.sku };
      return { whyLeftOut: fill(importTexts.barcodeTaken[scope.lang], values) };
    }
    // Excel drops the leading zeros of what it takes for a number. That is no change of barcode.
    return { barcode: old?.barcode?.replace(/^0+/, '') === barcode ? old.barcode : barcode };
  };
}

async function readBarcodeOwners({ db }: Scope, items: Item[]) {
  const keys = items.flatMap(({ barcode }) => (barcode ? barcodeKey(barcode) : []));
  const query = db
    .selectFrom('products')
    .select(['id', 'sku', 'nameAr', 'nameEn', 'barcodeKey'])
    .where(sql<boolean>`barcode_key = any(${keys}::text[])`);
  return new Map((keys.length > 0 ? await query.execute() : []).map((row) => [row.barcodeKey, row]));
}
