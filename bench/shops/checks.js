// What the shops' operations share: the page, and the checks of an answer against the catalogue.
import assert from 'node:assert/strict';
import { STOCK } from '../rig/catalogue.js';

export const PAGE_SIZE = 24;
export const ADDS_PER_CART = 3;
const PAGES = 20;

/** Counted from 1. */
export const anyPage = () => 1 + Math.floor(Math.random() * PAGES);

/** Each check takes `{sku, name, price}`, with the price in pounds. */
export function checksFor(products) {
  const bySku = new Map(products.map((product) => [product.sku, product]));

  function checkProduct({ sku, name, price }, expected = bySku.get(sku)) {
    assert.equal(name, expected.name);
    assert.equal(price, expected.price);
  }

  function checkPage(items, length = PAGE_SIZE) {
    assert.equal(new Set(items.map(({ sku }) => sku)).size, length);
    for (const item of items) checkProduct(item);
  }

  return { checkProduct, checkPage };
}

export function checkStock(available) {
  assert.ok(available > 0 && available <= STOCK);
}

/** For a client that adds one product at a time. `add` gives how many units the cart then holds. */
export function fillingCarts(newCart, add) {
  let cart;
  let adds = 0;
  return async () => {
    const held = adds++ % ADDS_PER_CART;
    if (held === 0) cart = newCart();
    assert.equal(await add(cart), held + 1);
  };
}

/** Hands out each buyer once, so that each starts with an empty cart. */
export function oneByOne(buyers) {
  const waiting = buyers.values();
  return () => waiting.next().value ?? assert.fail('The run needs more buyers');
}
