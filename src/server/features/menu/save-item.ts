import { sql } from 'kysely';
import type { MenuItemChange, MenuItemForm } from '../../../contract/api/menu/admin.ts';
import { foldName } from '../../../contract/rules/input.ts';
import { toPiastres } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { checkListedStep, lineRange } from '../catalog/check-step.ts';
import { selectProducts } from '../catalog/product-rows.ts';
import { listTrades } from '../trades/queries.ts';
import { checkPicture } from './pictures.ts';
import { readStoredItem } from './stored-items.ts';

type Details = Omit<MenuItemChange, 'seen'>;

/** Changes to the menu run one at a time, since they are rare and an item's place depends on the others. */
export async function lockMenu(tx: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('menu'))`.execute(tx.db);
}

/** Returns the new item's id. */
export async function addItem(tx: Tx, admin: Actor, form: MenuItemForm): Promise<number> {
  const { cityPrices, parts, ...columns } = form;
  await lockMenu(tx);
  if (!(await listTrades(tx)).some(({ id }) => id === form.serviceId)) throw badField('serviceId', 'service');
  await checkDetails(tx, form);

  const position = sql<number>`(select coalesce(max(position), 0) + 1 from menu_items where service_id = ${form.serviceId})`;
  const { id } = await tx.db
    .insertInto('menuItems')
    .values({ ...columns, price: toPiastres(form.price), position })
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveLists(tx, id, { cityPrices, parts });
  await audit(tx, admin.id, 'menu.add', String(id), form);
  return id;
}

export async function changeItem(tx: Tx, admin: Actor, id: number, edit: MenuItemChange): Promise<void> {
  await lockMenu(tx);
  const stored = await readStoredItem(tx, id);
  const change = checkEdit(stored, { ...edit, ...inStoredOrder(edit) });
  const { cityPrices, parts, ...columns } = change;
  await checkDetails(tx, change);

  await tx.db
    .updateTable('menuItems')
    .set({ ...columns, price: toPiastres(change.price ?? stored.price) })
    .where('id', '=', id)
    .execute();
  await saveLists(tx, id, { cityPrices, parts });

  const isSwitched = change.isListed !== undefined && change.isListed !== stored.isListed;
  const action = isSwitched ? (change.isListed ? 'menu.publish' : 'menu.hide') : 'menu.change';
  await audit(tx, admin.id, action, String(id), { nameAr: stored.nameAr, nameEn: stored.nameEn, ...change });
}

/** So that an edit which is sent again finds its own lists stored, in whatever order it gave them. */
function inStoredOrder({ cityPrices, parts }: Details): Details {
  return {
    cityPrices: cityPrices?.toSorted((one, other) => one.city.localeCompare(other.city)),
    parts: parts?.toSorted((one, other) => one.productId - other.productId),
  };
}

async function checkDetails(tx: Tx, { nameAr, picture, cityPrices = [], parts = [] }: Details): Promise<void> {
  if (nameAr !== undefined && foldName(nameAr) === '') throw badField('nameAr', 'invalid');
  if (new Set(cityPrices.map(({ city }) => city)).size < cityPrices.length) throw badField('cityPrices', 'repeated');
  if (new Set(parts.map(({ productId }) => productId)).size < parts.length) throw badField('parts', 'repeated');
  if (picture) await checkPicture(tx, picture);
  // A part may be hidden or sold out for now: it is suggested again once it can be bought.
  for (const [index, { productId, quantity }] of parts.entries()) {
    const product = await selectProducts(tx).where('id', '=', productId).forKeyShare().executeTakeFirst();
    if (!product) throw new Refusal('cart.noSuchProduct', { field: 'parts' });
    checkListedStep(tx.lang, `parts.${index}.quantity`, quantity, product, lineRange(product.quantityStep));
  }
}

/** Replaces each list that is given. */
async function saveLists({ db }: Tx, menuItemId: number, { cityPrices, parts }: Details): Promise<void> {
  if (cityPrices) await db.deleteFrom('menuPrices').where('menuItemId', '=', menuItemId).execute();
  if (cityPrices?.length) {
    const rows = cityPrices.map(({ city, price }) => ({ menuItemId, city, price: toPiastres(price) }));
    await db.insertInto('menuPrices').values(rows).execute();
  }
  if (parts) await db.deleteFrom('menuParts').where('menuItemId', '=', menuItemId).execute();
  if (parts?.length) {
    const rows = parts.map((part) => ({ menuItemId, ...part }));
    await db.insertInto('menuParts').values(rows).execute();
  }
}
