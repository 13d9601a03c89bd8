// Taamol's shop, through its public API. Each operation is a `newClient` for `runLoad`.
import assert from 'node:assert/strict';
import { anyOf, nouns } from '../rig/catalogue.js';
import { anyPage, checksFor, checkStock, fillingCarts, PAGE_SIZE } from './checks.js';

const delivery = {
  fullName: 'نور عبد الله',
  email: 'nour@example.com',
  phone: '01012345678',
  shippingAddress: '12 شارع التحرير',
  city: 'الدقي',
  state: 'EG-GZ',
};

export function taamolShop(site, products, nextBuyer) {
  const { checkProduct, checkPage } = checksFor(products);
  const newestFirst = products.map(({ id }) => id).toSorted((a, b) => b - a);

  async function readPage(filter, expectedTotal) {
    const { items, total } = await site.call(
      `/api/products?${new URLSearchParams({ ...filter, pageSize: PAGE_SIZE })}`,
    );
    assert.equal(total, expectedTotal);
    checkPage(items, Math.min(total, PAGE_SIZE));
    for (const item of items) checkStock(item.availableQuantity);
    return items;
  }

  async function add({ token }, product) {
    const lines = await site.call('/api/cart/add', { token, body: { productId: product.id, quantity: 1 } });
    const { productName, price } = lines.find(({ productId }) => productId === product.id);
    checkProduct({ name: productName, price }, product);
    return lines.reduce((sum, { quantity }) => sum + quantity, 0);
  }

  return {
    /** Nothing has shipped, so the newest come first. */
    listing: () => async () => {
      const page = anyPage();
      const [first] = await readPage({ page }, products.length);
      assert.equal(first.id, newestFirst[(page - 1) * PAGE_SIZE]);
    },

    inStockListing: () => () => readPage({ page: anyPage(), inStock: true }, products.length),

    detail: () => async () => {
      const product = anyOf(products);
      const found = await site.call(`/api/products/${product.id}`);
      checkProduct(found, product);
      checkStock(found.availableQuantity);
    },

    search: () => async () => {
      const noun = anyOf(nouns);
      for (const { name } of await readPage({ q: noun }, products.length / nouns.length))
        assert.ok(name.includes(noun));
    },

    /** Ten matches, at any size of catalogue. */
    narrowSearch: () => async () => {
      const { noun, brand } = anyOf(products);
      for (const { name } of await readPage({ q: `${noun} ${brand}` }, 10)) {
        assert.ok(name.startsWith(noun) && name.endsWith(brand));
      }
    },

    cart: () => fillingCarts(nextBuyer, (buyer) => add(buyer, anyOf(products))),

    checkout: () => async () => {
      const [buyer, product] = [nextBuyer(), anyOf(products)];
      await add(buyer, product);
      const order = await site.call('/api/orders', { token: buyer.token, body: delivery });
      assert.equal(order.status, 'placed');
      assert.equal(order.total, product.price);
    },
  };
}
