// The products that a worker proposes: how they are checked, kept and shown.
import type { WantedLine } from '../../../../contract/api/cart/cart.ts';
import type { Material } from '../../../../contract/api/jobs/materials.ts';
import { priceBasket } from '../../../../contract/rules/shop/basket.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { isNoteTooLong, joinNotes } from '../../../../contract/rules/shop/line-notes.ts';
import { unitPrice } from '../../../../contract/rules/shop/prices/unit-price.ts';
import { rangeOf, unitNameIn } from '../../../../contract/rules/shop/product-rules.ts';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import type { Scope } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { checkBuyable, type Chosen, findProducts } from '../../cart/lines.ts';
import { checkListedStep } from '../../catalog/check-step.ts';
import { coverUrl } from '../../catalog/photo-files.ts';
import { type ProductRow, toLinePrices } from '../../catalog/product-rows.ts';

/** What a stored material leaves unsaid. */
const plain = { addedUnit: null, quantityStep: 1, note: null };

/** The product as it was when the worker chose it. The price is that of this quantity. */
export type Proposed = WantedLine &
  Pick<ProductRow, 'price' | 'nameAr' | 'nameEn' | 'unit'> &
  Partial<Pick<ProductRow, 'addedUnit' | 'quantityStep'>>;

/** Refuses what could not be bought now. It holds no stock. A product that is named twice becomes one line. */
export async function proposeMaterials(scope: Scope, wanted: WantedLine[] = []): Promise<Proposed[]> {
  if (wanted.length === 0) return [];
  const products = await findProducts(
    scope,
    wanted.map(({ productId }) => productId),
  );

  const lines = new Map<ProductRow, Chosen>();
  for (const [index, { productId, quantity, note }] of wanted.entries()) {
    const product = products.get(productId);
    if (!product?.isListed) throw new Refusal('cart.noSuchProduct', { field: 'materials' });
    checkListedStep(scope.lang, `materials.${index}.quantity`, quantity, product, rangeOf(product));
    const earlier = lines.get(product);
    const line = { quantity: addQuantities(quantity, earlier?.quantity ?? 0), note: joinNotes(earlier?.note, note) };
    if (isNoteTooLong(line.note)) throw badField(`materials.${index}.note`, 'tooLong');
    lines.set(product, line);
  }

  return [...lines].map(([product, { quantity, note }]) => {
    checkBuyable(scope, product, quantity);
    const { id: productId, nameAr, nameEn, unit, addedUnit, quantityStep } = product;
    const unusual = {
      ...(addedUnit && { addedUnit }),
      ...(quantityStep !== 1 && { quantityStep }),
      ...(note && { note }),
    };
    return { productId, quantity, price: unitPrice(product, quantity), nameAr, nameEn, unit, ...unusual };
  });
}

const deleted = {
  quantityPrices: [],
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
      ...plain,
      ...proposed,
      ...products?.get(proposed.productId),
      ...(isClosed && { ...plain, ...proposed, quantityPrices: [] }),
    }));
    return priceBasket(lines).lines.map((line) => ({
      ...line,
      ...toLinePrices(line),
      lineTotal: toPounds(line.lineTotal),
      name: nameIn(scope.lang, line),
      unitName: unitNameIn(scope.lang, line),
      image: coverUrl(line.photoKeys),
    }));
  };
}
