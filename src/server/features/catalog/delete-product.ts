import type { Actor, Tx } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { deleteEmptyFamilies } from './families/family-rows.ts';
import { shopPhotos } from './photo-files.ts';
import type { ProductRow } from './product-rows.ts';

/** The caller has locked the catalogue and the product, and has checked that no order refers to it. */
export async function deleteProduct(tx: Tx, admin: Actor, product: ProductRow): Promise<void> {
  const { id, sku, nameAr, photoKeys, familyId } = product;
  await tx.db.deleteFrom('products').where('id', '=', id).execute();
  if (familyId) await deleteEmptyFamilies(tx, [familyId]);
  await shopPhotos.discard(tx, photoKeys);
  await audit(tx, admin.id, 'product.delete', String(id), { sku, nameAr });
}
