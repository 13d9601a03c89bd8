import { randomBytes } from 'node:crypto';
import type { NewProduct, ProductChange, ProductUpdate } from '../../../contract/api/catalog/admin.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import { barcodeKey, skuKey } from '../../../contract/rules/shop/product-input.ts';
import { addQuantities } from '../../../contract/rules/shop/quantity.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { checkStep, checkStockCount, lineRange, stockRange } from './check-step.ts';
import { lockCatalogue } from './lock-catalogue.ts';
import { applyChange, blankProduct, faultIn } from './product-details.ts';
import { lockProduct, toStockedProduct } from './product-rows.ts';
import { moveStock } from './stock.ts';
import type { ProductDetails } from './tables.ts';
import { insertProducts, updateProducts } from './write-products.ts';

/** What the form leaves out is taken from `template`, but for the SKU. */
export async function createProduct(tx: Tx, admin: Actor, form: NewProduct, template = blankProduct): Promise<number> {
  await lockCatalogue(tx);
  const sku = form.sku ?? `T-${randomBytes(5).toString('hex').toUpperCase()}`;
  const details = await checked(tx, { ...template, sku }, form);
  checkStep(
    tx.lang,
    { field: 'availableQuantity', quantity: form.availableQuantity },
    stockRange(details.quantityStep),
  );

  const [id = 0] = (await insertProducts(tx, [details])).values();
  await moveStock(tx, { reason: 'counted' }, [{ productId: id, shelf: form.availableQuantity }]);
  await audit(tx, admin.id, 'product.create', String(id), form);
  return id;
}

export async function updateProduct(tx: Tx, admin: Actor, id: number, edit: ProductUpdate): Promise<void> {
  await lockCatalogue(tx);
  const old = await lockProduct(tx, id);
  const change = checkEdit(toStockedProduct(old, tx.lang), edit);
  const details = await checked(tx, old, change, id);
  await updateProducts(tx, [{ ...details, id }]);
  const { availableQuantity: count = old.availableQuantity } = change;
  if (count !== old.availableQuantity) {
    const stock = { ...old, quantityStep: details.quantityStep };
    checkStockCount(tx.lang, { field: 'availableQuantity', quantity: count, productId: id }, stock);
    await moveStock(tx, { reason: 'counted' }, [{ productId: id, shelf: addQuantities(count, -old.onShelf) }]);
  }
  await audit(tx, admin.id, 'product.update', String(id), change);
}

async function checked(
  { db, now, lang }: Tx,
  old: ProductDetails,
  change: ProductChange,
  id?: number,
): Promise<ProductDetails> {
  const details = applyChange(old, change, now);
  checkStep(lang, { field: 'minQuantity', quantity: details.minQuantity }, lineRange(details.quantityStep));
  const fault = faultIn(details, old, change);
  if (fault) throw new Refusal('input.invalid', { faults: [fault] });

  await db
    .selectFrom('categories')
    .select('id')
    .where('id', '=', details.categoryId)
    .executeTakeFirstOrThrow(() => badField('categoryId', 'category'));
  if (details.unitId) {
    await db
      .selectFrom('units')
      .select('id')
      .where('id', '=', details.unitId)
      .executeTakeFirstOrThrow(() => badField('unitId', 'invalid'));
  }
  const owner = await db
    .selectFrom('products')
    .select('id')
    .where('skuKey', '=', skuKey(details.sku))
    .executeTakeFirst();
  if (owner && owner.id !== id) throw badField('sku', 'taken');

  if (!details.barcode) return details;
  const twin = await db
    .selectFrom('products')
    .select(['id', 'nameAr', 'nameEn'])
    .where('barcodeKey', '=', barcodeKey(details.barcode))
    .executeTakeFirst();
  if (twin && twin.id !== id) {
    const values = { name: nameIn(lang, twin) };
    throw new Refusal('input.invalid', { faults: [{ field: 'barcode', problem: 'barcodeTaken', values }] });
  }
  return details;
}
