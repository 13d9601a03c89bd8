import type { UsedProduct } from '../../../../contract/api/coming-back/homes.ts';
import { foldName } from '../../../../contract/rules/input.ts';
import { type Lang, nameIn } from '../../../../contract/rules/lang.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { unitPrice } from '../../../../contract/rules/shop/prices/unit-price.ts';
import { fitQuantity, mostOf, unitNameIn } from '../../../../contract/rules/shop/product-rules.ts';
import type { Scope } from '../../../platform/context.ts';
import { coverUrl } from '../../catalog/photo-files.ts';
import { type ProductRow, selectProducts } from '../../catalog/product-rows.ts';
import { selectKeptLines } from '../../orders/views/kept-goods.ts';

/** The orders' lines as they were ordered, each beside what the shop has of it today. */
export async function readUsedProducts(scope: Scope, orderIds: number[]): Promise<UsedProduct[]> {
  if (orderIds.length === 0) return [];
  const { db, lang } = scope;
  const lines = await selectKeptLines(db, orderIds).execute();
  const ids = lines.map(({ productId }) => productId);
  const products = await selectProducts(scope)
    .where((eb) => eb('products.id', '=', eb.fn.any(eb.val(ids))))
    .execute();

  return lines.map((line) => {
    const product = products.find(({ id }) => id === line.productId);
    const name = nameIn(lang, line);
    return {
      ...line,
      name,
      variant: line.optionValues.filter((value) => !foldName(line.nameAr).includes(foldName(value))),
      unitName: unitNameIn(lang, line),
      price: toPounds(line.price),
      image: coverUrl(product?.photoKeys ?? []),
      ...todayOf(product, { name, quantity: line.quantity }, lang),
    };
  });
}

/** A buyer does not learn a hidden product's new name or price. */
function todayOf(
  product: ProductRow | undefined,
  used: Pick<UsedProduct, 'name' | 'quantity'>,
  lang: Lang,
): Pick<UsedProduct, 'availability' | 'priceNow' | 'nameNow'> {
  if (!product?.isListed) return { availability: 'notSold', priceNow: null, nameNow: null };
  const name = nameIn(lang, product);
  const nameNow = name === used.name ? null : name;
  if (mostOf(product) === 0) return { availability: 'soldOut', priceNow: null, nameNow };
  return {
    availability: 'inStock',
    priceNow: toPounds(unitPrice(product, fitQuantity(product, used.quantity))),
    nameNow,
  };
}
