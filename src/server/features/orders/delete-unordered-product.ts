import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { listCartOwners } from '../cart/lines.ts';
import { deleteProduct } from '../catalog/delete-product.ts';
import { lockCatalogue } from '../catalog/lock-catalogue.ts';
import { lockProduct } from '../catalog/product-rows.ts';
import { notify } from '../notifications/notify.ts';

/** A product that has ever been ordered can only be hidden, since the order's lines refer to it. */
export async function deleteUnorderedProduct(tx: Tx, admin: Actor, id: number): Promise<void> {
  await lockCatalogue(tx);
  const product = await lockProduct(tx, id);
  if (await tx.db.selectFrom('orderLines').select('orderId').where('productId', '=', id).limit(1).executeTakeFirst()) {
    throw new Refusal('product.hasOrders');
  }
  const { nameAr, nameEn } = product;
  await notify(tx, await listCartOwners(tx, id), 'cartProductDeleted', paths.cart, { product: { nameAr, nameEn } });
  await deleteProduct(tx, admin, product);
}
