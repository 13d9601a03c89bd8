// What a choice from the menu costs, and how long it takes.
import type { Wanted } from '../../../contract/api/cart/cart.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { ChosenItem } from '../../../contract/rules/menu/menu-choice.ts';
import { toPiastres } from '../../../contract/rules/money.ts';
import { mostOf } from '../../../contract/rules/shop/product-rules.ts';
import { addQuantities, repeatQuantity, roundUpToStep } from '../../../contract/rules/shop/quantity.ts';
import { unitPrice } from '../../../contract/rules/shop/prices/unit-price.ts';
import type { Scope } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { type ProductRow, selectProducts } from '../catalog/product-rows.ts';
import { type MenuRow, selectMenuItems } from './queries.ts';

export type MenuLine = ChosenItem & Pick<MenuRow, 'nameAr' | 'nameEn' | 'unit' | 'picture'> & { unitPrice: number };

/** It has the shape of a material that a worker proposes with an offer. */
export type SuggestedPart = Wanted & Pick<ProductRow, 'price' | 'nameAr' | 'nameEn' | 'unit'>;

/** Its amounts are in piastres. */
export interface PricedChoice {
  serviceId: number;
  lines: MenuLine[];
  total: number;
  minutes: number;
  /** A job has one warranty. It is the longest among its items, so no item gets less than the menu promised. */
  warrantyDays: number;
  parts: SuggestedPart[];
}

/** Refuses a choice that cannot be booked. Without a governorate, the prices are the usual ones. */
export async function priceMenuChoice(scope: Scope, chosen: ChosenItem[], city?: City): Promise<PricedChoice> {
  const items = await readChosen(scope, chosen, city);
  const [first] = items;
  if (!first) throw badField('items', 'required');
  if (items.some(({ serviceId }) => serviceId !== first.serviceId)) throw new Refusal('menu.twoTrades');

  const sumOf = (name: 'price' | 'minutes') => items.reduce((sum, item) => sum + item[name] * item.quantity, 0);
  const [total, minutes] = [sumOf('price'), sumOf('minutes')];
  const isTooMuch =
    minutes > limits.visitMinutes ||
    total > toPiastres(limits.labourMaxPounds) ||
    items.some(({ quantity }) => quantity > limits.menuQuantity);
  if (isTooMuch) throw new Refusal('menu.tooMuch');

  return {
    serviceId: first.serviceId,
    lines: items.map(({ id, nameAr, nameEn, unit, picture, quantity, price }) => ({
      menuItemId: id,
      nameAr,
      nameEn,
      unit,
      picture,
      quantity,
      unitPrice: price,
    })),
    total,
    minutes,
    warrantyDays: Math.max(...items.map(({ warrantyDays }) => warrantyDays)),
    parts: await suggestParts(scope, items),
  };
}

/** An item that is named twice becomes one line. */
async function readChosen({ db, lang }: Scope, chosen: ChosenItem[], city: City | undefined) {
  const quantities = new Map<number, number>();
  for (const { menuItemId: id, quantity } of chosen) quantities.set(id, quantity + (quantities.get(id) ?? 0));
  const rows = await selectMenuItems(db, city)
    .where((eb) => eb('menuItems.id', '=', eb.fn.any(eb.val([...quantities.keys()]))))
    .execute();

  return [...quantities].map(([menuItemId, quantity]) => {
    const row = rows.find(({ id }) => id === menuItemId);
    if (!row) throw new Refusal('menu.noSuchItem', { data: { menuItemId } });
    if (!row.isOffered)
      throw new Refusal('menu.itemHidden', { values: { name: nameIn(lang, row) }, data: { menuItemId } });
    return { ...row, quantity };
  });
}

/** Only what can be bought now: a part that is short is cut to the stock, and one that is hidden or sold out is left out. */
async function suggestParts(scope: Scope, items: { id: number; quantity: number }[]): Promise<SuggestedPart[]> {
  const [ids, quantities] = [items.map(({ id }) => id), items.map(({ quantity }) => quantity)];
  const rows = await selectProducts(scope)
    .innerJoin('menuParts', 'productId', 'products.id')
    .select(['menuItemId', 'quantity'])
    .where((eb) => eb('menuItemId', '=', eb.fn.any(eb.val(ids))))
    .orderBy('products.id')
    .execute();

  const needed = new Map<number, ProductRow & { quantity: number }>();
  for (const row of rows) {
    const quantity = repeatQuantity(row.quantity, quantities[ids.indexOf(row.menuItemId)] ?? 0);
    needed.set(row.id, { ...row, quantity: addQuantities(quantity, needed.get(row.id)?.quantity ?? 0) });
  }
  return [...needed.values()].flatMap((product) => {
    const { id: productId, nameAr, nameEn, unit } = product;
    // Its step may have changed since the item was saved.
    const quantity = Math.min(roundUpToStep(product.quantity, product.quantityStep), mostOf(product));
    const price = unitPrice(product, quantity);
    return quantity >= product.minQuantity ? { productId, quantity, price, nameAr, nameEn, unit } : [];
  });
}
