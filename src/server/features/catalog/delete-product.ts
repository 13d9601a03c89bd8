import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { shopPhotos } from './photo-files.ts';
import { lockProduct } from './product-rows.ts';

export async function deleteProduct(tx: Tx, admin: Actor, id: number): Promise<void> {
  const { sku, nameAr, photoKeys } = await lockProduct(tx, id);
  if (await tx.db.selectFrom('orderLines').select('orderId').where('productId', '=', id).limit(1).executeTakeFirst()) {
    throw new Refusal('product.hasOrders');
  }
  await tx.db.deleteFrom('products').where('id', '=', id).execute();
  await shopPhotos.discard(tx, photoKeys);
  await audit(tx, admin.id, 'product.delete', String(id), { sku, nameAr });
}
