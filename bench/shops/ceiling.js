// The ceiling's operations. Each is a `newClient` for `runLoad`.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { anyOf } from '../rig/catalogue.js';
import { callJson } from '../rig/http.js';
import { startProgram } from '../rig/program.js';
import { anyPage, checksFor, checkStock, fillingCarts, PAGE_SIZE } from './checks.js';

export function startCeiling(databaseUrl) {
  return startProgram([fileURLToPath(new URL('../ceiling/server.js', import.meta.url))], { DATABASE_URL: databaseUrl });
}

export function ceilingShop({ url }, products, nextBuyer) {
  const { checkProduct, checkPage } = checksFor(products);

  function toProduct(row) {
    checkStock(row.available);
    return { sku: row.sku, name: row.name_ar, price: row.price / 100 };
  }

  return {
    listing: () => async () => {
      const { json } = await callJson(`${url}/products?page=${anyPage()}&pageSize=${PAGE_SIZE}`);
      checkPage(json.map(toProduct));
    },

    detail: () => async () => {
      const product = anyOf(products);
      checkProduct(toProduct((await callJson(`${url}/products/${product.id}`)).json), product);
    },

    cart: () =>
      fillingCarts(
        () => ({ userId: nextBuyer().id, quantities: new Map() }),
        async ({ userId, quantities }) => {
          const productId = anyOf(products).id;
          const { json } = await callJson(`${url}/cart`, { body: { userId, productId } });
          assert.equal(json.product_id, productId);
          return [...quantities.set(productId, json.quantity).values()].reduce((sum, quantity) => sum + quantity);
        },
      ),
  };
}
