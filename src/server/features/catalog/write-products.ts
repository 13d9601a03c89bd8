import { sql } from 'kysely';
import { barcodeKey, brandKey, skuKey } from '../../../contract/rules/shop/product-input.ts';
import { discounted } from '../../../contract/rules/shop/product-rules.ts';
import type { Tx } from '../../platform/context.ts';
import { learnWords, searchVectorOf } from './search/search-index.ts';
import type { ProductDetails } from './tables.ts';

/** Each column that is written, with its type, in the order in which the statements below give them. */
const columns = {
  sku: 'text',
  skuKey: 'text',
  categoryId: 'integer',
  nameAr: 'text',
  nameEn: 'text',
  descriptionAr: 'text',
  descriptionEn: 'text',
  brand: 'text',
  brandKey: 'text',
  barcode: 'text',
  barcodeKey: 'text',
  purchaseCost: 'bigint',
  listPrice: 'bigint',
  discount: 'numeric',
  discountedPrice: 'bigint',
  saleStartsAt: 'timestamptz',
  saleEndsAt: 'timestamptz',
  quantityPrices: 'jsonb',
  unit: 'text',
  unitId: 'integer',
  quantityStep: 'numeric',
  minQuantity: 'numeric',
  weightKg: 'numeric',
  isReturnable: 'boolean',
  isListed: 'boolean',
  search: 'tsvector',
};

const names = sql.join(Object.keys(columns).map((name) => sql.ref(name)));
const givenValues = sql.raw(
  Object.keys(columns)
    .map((name) => `given."${name}"`)
    .join(),
);
const typedNames = sql.raw(
  Object.entries(columns)
    .map(([name, type]) => `"${name}" ${type}`)
    .join(),
);

/** Passes any number of products as one SQL parameter, with the columns that are computed from their details. */
function asTable(products: ProductDetails[]) {
  const rows = products.map((product) => ({
    ...product,
    skuKey: skuKey(product.sku),
    brandKey: product.brand && brandKey(product.brand),
    barcodeKey: product.barcode && barcodeKey(product.barcode),
    discountedPrice: discounted(product.listPrice, product.discount),
    search: searchVectorOf(product),
  }));
  return sql`json_to_recordset(${JSON.stringify(rows)}::text::json) as given (id integer, ${typedNames})`;
}

/** Inserts products with no stock. Returns their ids by `skuKey`. */
export async function insertProducts(tx: Tx, products: ProductDetails[]): Promise<Map<string, number>> {
  if (products.length === 0) return new Map();
  const { rows } = await sql<{ skuKey: string; id: number }>`
    insert into products (${names}, created_at) select ${givenValues}, ${tx.now}::timestamptz from ${asTable(products)}
    returning sku_key, id`.execute(tx.db);
  await learnWords(tx, products);
  return new Map(rows.map((row) => [row.skuKey, row.id]));
}

export async function updateProducts(tx: Tx, products: (ProductDetails & { id: number })[]): Promise<void> {
  if (products.length === 0) return;
  await sql`
    update products set (${names}) = (${givenValues}) from ${asTable(products)}
    where products.id = given.id and products.id = any(${products.map(({ id }) => id)}::integer[])`.execute(tx.db);
  await learnWords(tx, products);
}
