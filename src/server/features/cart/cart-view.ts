import type { CartLine } from '../../../contract/api/cart/cart.ts';
import { priceBasket, type PricedLine } from '../../../contract/rules/shop/basket.ts';
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { unitNameIn } from '../../../contract/rules/shop/product-rules.ts';
import { coverUrl } from '../catalog/photo-files.ts';
import { toLinePrices } from '../catalog/product-rows.ts';
import type { Line } from './lines.ts';

export function toCartLine(line: PricedLine<Line>, lang: Lang): CartLine {
  return {
    productId: line.id,
    productName: nameIn(lang, line),
    productImage: coverUrl(line.photoKeys),
    ...toLinePrices(line),
    costPrice: toPounds(line.listPrice),
    priceWhenAdded: toPounds(line.priceWhenAdded),
    lineTotal: toPounds(line.lineTotal),
    quantity: line.quantity,
    note: line.note,
    unit: line.unit,
    unitName: unitNameIn(lang, line),
    quantityStep: line.quantityStep,
    minQuantity: line.minQuantity,
    availableQuantity: line.availableQuantity,
    isListed: line.isListed,
    isReturnable: line.isReturnable,
  };
}

export function toCartLines(lines: Line[], lang: Lang): CartLine[] {
  return priceBasket(lines).lines.map((line) => toCartLine(line, lang));
}
