// A unit that the admin has added, and an order with cut lengths and a shade.
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { addToCart } from '../../features/cart/change-cart.ts';
import { selectProducts } from '../../features/catalog/product-rows.ts';
import { updateProduct } from '../../features/catalog/save-product.ts';
import { addUnit } from '../../features/catalog/units/edit-units.ts';
import type { Tx } from '../../platform/context.ts';
import { ago } from '../seed-jobs.ts';
import { orderAndReceive, type Shop } from './seed-orders.ts';

const lines = [
  { sku: 'EL-111', quantity: 12.5, note: '8 متر\n4.5 متر' },
  { sku: 'PA-142', quantity: 3, note: '2 جالون درجة 204\n1 جالون درجة 310' },
];

export async function sellByMeasure(tx: Tx, shop: Shop): Promise<void> {
  const { admin, who, idOf } = shop;
  const { id: unitId } = await addUnit(tx, admin, { nameAr: 'متر مكعب', nameEn: 'cubic metre' });
  await updateProduct(tx, admin, idOf('sand'), { unitId, quantityStep: 0.5, weightKg: 1600 });

  const worker = who('worker');
  for (const { sku, ...line } of lines) {
    const { id } = await selectProducts(tx).where('sku', '=', sku).executeTakeFirstOrThrow();
    await addToCart(ago(tx, 3 * DAY), worker.id, { productId: id, ...line });
  }
  await orderAndReceive(tx, shop, worker, 3, {});
}
