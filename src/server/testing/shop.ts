// Products and orders, made through the API.
import { sql } from 'kysely';
import { form } from './pictures.ts';

export const delivery = {
  fullName: 'منى أحمد علي',
  email: 'mona@example.com',
  phone: '01012345678',
  shippingAddress: '9 شارع النصر',
  city: 'المعادي',
  state: 'Cairo',
};

export function createShop(site) {
  let theAdmin, theCategory;
  const admin = () => (theAdmin ??= site.admin());
  const asAdmin = async (route, body?) => (await admin()).call(route, body);

  async function product(more = {}) {
    theCategory ??= asAdmin('POST /api/admin/categories', { nameAr: 'متنوع' });
    const details = { nameAr: 'محبس', categoryId: (await theCategory).id, costPrice: 100, availableQuantity: 10 };
    const made = await asAdmin('POST /api/admin/products', { ...details, ...more });
    const path = `/api/admin/products/${made.id}`;
    return {
      ...made,
      change: (change) => asAdmin(`PUT ${path}`, change),
      recount: (onShelf) => asAdmin(`PUT ${path}/stock`, { onShelf }),
      /** On the shelf, and available. */
      stock: () => asAdmin(`GET ${path}`).then(({ onShelf, availableQuantity }) => [onShelf, availableQuantity]),
    };
  }

  async function fillCart(buyer, lines) {
    for (const [{ id }, quantity, note] of lines)
      await buyer.call('POST /api/cart/add', { productId: id, quantity, note });
  }

  /** Orders `[product, quantity, note?]` lines, and gives short ways to act on the order. */
  async function order(buyer, lines, more = {}) {
    await fillCart(buyer, lines);
    const placed = await buyer.call('POST /api/orders', { ...delivery, ...more });
    const path = `/api/orders/${placed.id}`;
    const byAdmin = (move, body?) => asAdmin(`POST /api/admin/orders/${placed.id}/${move}`, body);
    return {
      ...placed,
      path,
      link: `/orders/${placed.id}`,
      byAdmin,
      view: () => buyer.call(`GET ${path}`),
      events: async () => (await buyer.call(`GET ${path}`)).timeline.map(({ kind }) => kind),
      byBuyer: (move, body?) => buyer.call(`POST ${path}/${move}`, body),
      deliver: () => byAdmin('ship').then(() => byAdmin('deliver')),
    };
  }

  /** Text goes as UTF-8. Gives the envelope, in English. */
  async function importFile(content, query = '') {
    const body = form({ file: Buffer.from(content) });
    return (await admin()).send(`POST /api/admin/products/import${query}`, body, { 'accept-language': 'en' });
  }

  /** Products whose shelf or hold differs from their ledger, or whose hold differs from their unshipped orders. */
  async function stockFaults() {
    const { rows } = await sql`
      select id from products
      where on_shelf <> (select coalesce(sum(shelf_change), 0) from stock_moves where product_id = products.id)
        or held <> (select coalesce(sum(held_change), 0) from stock_moves where product_id = products.id)
        or held <> (select coalesce(sum(quantity), 0) from order_lines join orders on orders.id = order_id
          where product_id = products.id and status = 'placed')`.execute(site.db);
    return rows;
  }

  return { asAdmin, product, fillCart, order, importFile, stockFaults };
}
