// The products that a worker proposes: how they are checked, kept and shown.
import type { Wanted } from '../../../contract/cart.ts';
import { nameIn } from '../../../contract/lang.ts';
import type { Material } from '../../../contract/materials.ts';
import { toPounds } from '../../../contract/money.ts';
import type { Scope } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { checkBuyable, findProducts } from '../cart/lines.ts';
import { coverUrl } from '../catalog/photo-files.ts';

/** `price` is the shop's when he chose it. */
export type Proposed = Wanted & { price: number };

/** Refuses what could not be bought now. It holds no stock. */
export async function proposeMaterials(scope: Scope, wanted: Wanted[] = []): Promise<Proposed[]> {
  const quantities = new Map<number, number>();
  for (const { productId, quantity } of wanted) quantities.set(productId, quantity + (quantities.get(productId) ?? 0));
  if (quantities.size === 0) return [];

  const products = await findProducts(scope, [...quantities.keys()]);
  return [...quantities].map(([productId, quantity]) => {
    const product = products.get(productId);
    if (!product?.isListed) throw new Refusal('cart.noSuchProduct', { field: 'materials' });
    checkBuyable(scope, product, quantity);
    return { productId, quantity, price: product.price };
  });
}

/** Reads the products of many lists at once, and gives the way to show each list. A deleted product is left out. */
export async function materialsReader(scope: Scope, lists: Proposed[][]): Promise<(list: Proposed[]) => Material[]> {
  const ids = lists.flat().map(({ productId }) => productId);
  const products = ids.length > 0 ? await findProducts(scope, ids) : undefined;
  return (list) =>
    list.flatMap(({ productId, quantity }) => {
      const product = products?.get(productId);
      if (!product) return [];
      const prices = { price: toPounds(product.price), lineTotal: toPounds(product.price * quantity) };
      return {
        ...product,
        ...prices,
        productId,
        quantity,
        name: nameIn(scope.lang, product),
        image: coverUrl(product.photoKeys),
      };
    });
}
