// The products that a worker proposes: how they are checked, kept and shown.
import type { Wanted, WantedLine } from '../../../../contract/api/cart/cart.ts';
import type { Material } from '../../../../contract/api/jobs/materials.ts';
import { priceBasket } from '../../../../contract/rules/shop/basket.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { unitPrice } from '../../../../contract/rules/shop/unit-price.ts';
import { unitNameIn } from '../../../../contract/rules/shop/product-rules.ts';
import type { Scope } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { checkBuyable, findProducts } from '../../cart/lines.ts';
import { coverUrl } from '../../catalog/photo-files.ts';
import { type ProductRow, toLinePrices } from '../../catalog/product-rows.ts';

/** The product as it was when the worker chose it. The price is that of this quantity. */
export type Proposed = WantedLine & Pick<ProductRow, 'price' | 'nameAr' | 'nameEn' | 'unit'>;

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
    const { nameAr, nameEn, unit } = product;
    return { productId, quantity, price: unitPrice(product, quantity), nameAr, nameEn, unit };
  });
}

const deleted = {
  addedUnit: null,
  quantityPrices: [],
  quantityStep: 1,
  minQuantity: 1,
  availableQuantity: 0,
  isListed: false,
  weightKg: null,
  photoKeys: [],
};

/** Reads the products of many lists at once, and gives the way to show each list. A closed one keeps its names and prices. */
export async function materialsReader(scope: Scope, lists: Proposed[][]) {
  const ids = lists.flat().map(({ productId }) => productId);
  const products = ids.length > 0 ? await findProducts(scope, ids) : undefined;
  return (list: Proposed[], { isClosed = false } = {}): Material[] => {
    const lines = list.map((proposed) => ({
      ...deleted,
      ...proposed,
      ...products?.get(proposed.productId),
      ...(isClosed && { ...proposed, quantityPrices: [] }),
    }));
    return priceBasket(lines).lines.map((line) => ({
      ...line,
      ...toLinePrices(line),
      lineTotal: toPounds(line.lineTotal),
      name: nameIn(scope.lang, line),
      unitName: unitNameIn(scope.lang, line),
      note: line.note ?? null,
      image: coverUrl(line.photoKeys),
    }));
  };
}
