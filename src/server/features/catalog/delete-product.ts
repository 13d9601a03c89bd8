import type { Actor, Tx } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { shopPhotos } from './photo-files.ts';
import type { ProductRow } from './product-rows.ts';

/** The caller has locked the product, and has checked that no order refers to it. */
export async function deleteProduct(tx: Tx, admin: Actor, { id, sku, nameAr, photoKeys }: ProductRow): Promise<void> {
  await tx.db.deleteFrom('products').where('id', '=', id).execute();
  await shopPhotos.discard(tx, photoKeys);
  await audit(tx, admin.id, 'product.delete', String(id), { sku, nameAr });
}
