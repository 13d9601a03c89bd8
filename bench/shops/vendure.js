// Vendure's shop, through its GraphQL API. Each operation is a `newClient` for `runLoad`.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { anyOf, nouns } from '../rig/catalogue.js';
import { callJson } from '../rig/http.js';
import { anyPage, checksFor, fillingCarts, PAGE_SIZE } from './checks.js';

const PRODUCT = 'name description variants { sku price stockLevel }';
const LISTING = `query ($skip: Int) {
  products(options: { skip: $skip, take: ${PAGE_SIZE} }) { totalItems items { ${PRODUCT} } } }`;
const DETAIL = `query ($id: ID) { product(id: $id) { ${PRODUCT} } }`;
const SEARCH = `query ($term: String, $skip: Int) {
  search(input: { term: $term, skip: $skip, take: ${PAGE_SIZE} }) {
    totalItems items { sku productName description price { ... on SinglePrice { value } } } } }`;

const step = (variables, call, fields = 'id') =>
  `mutation ${variables} { ${call} { ... on Order { ${fields} } ... on ErrorResult { errorCode message } } }`;
const ADD = step(
  '($id: ID!)',
  'addItemToOrder(productVariantId: $id, quantity: 1)',
  'totalQuantity lines { unitPrice productVariant { sku name } }',
);
const SET_CUSTOMER = step(
  '($email: String!)',
  'setCustomerForOrder(input: { firstName: "نور", lastName: "عبد الله", emailAddress: $email })',
);
const BEFORE_PAYING = [
  'setOrderShippingAddress(input: { streetLine1: "12 شارع التحرير", city: "الدقي", countryCode: "EG" })',
  'setOrderShippingMethod(shippingMethodId: [1])',
  'transitionOrderToState(state: "ArrangingPayment")',
].map((call) => step('', call));
const PAY = step('', 'addPaymentToOrder(input: { method: "cash", metadata: {} })', 'state subTotal');

export function vendureShop({ url }, products) {
  const { checkProduct, checkPage } = checksFor(products);
  const anySkip = () => (anyPage() - 1) * PAGE_SIZE;

  /** Vendure starts a guest's session at the first write. */
  async function ask(query, variables, session = {}) {
    const { json, headers } = await callJson(`${url}/shop-api`, { token: session.token, body: { query, variables } });
    session.token ??= headers['vendure-auth-token'];
    assert.equal(json.errors?.[0].message, undefined);
    const [answer] = Object.values(json.data);
    assert.equal(answer.errorCode, undefined, answer.message);
    return answer;
  }

  function toProduct({ name, variants: [{ sku, price, stockLevel }] }) {
    assert.equal(stockLevel, 'IN_STOCK');
    return { sku, name, price: price / 100 };
  }

  async function readIndex(variables, expectedTotal) {
    const { items, totalItems } = await ask(SEARCH, variables);
    assert.equal(totalItems, expectedTotal);
    checkPage(items.map(({ sku, productName, price }) => ({ sku, name: productName, price: price.value / 100 })));
    return items;
  }

  async function add(session, product) {
    const { lines, totalQuantity } = await ask(ADD, { id: product.variantId }, session);
    const { productVariant, unitPrice } = lines.find((line) => line.productVariant.sku === product.sku);
    checkProduct({ name: productVariant.name, price: unitPrice / 100 }, product);
    return totalQuantity;
  }

  return {
    listing: () => async () => {
      const { items, totalItems } = await ask(LISTING, { skip: anySkip() });
      assert.equal(totalItems, products.length);
      checkPage(items.map(toProduct));
    },

    indexListing: () => () => readIndex({ skip: anySkip() }, products.length),

    detail: () => async () => {
      const product = anyOf(products);
      checkProduct(toProduct(await ask(DETAIL, { id: product.id })), product);
    },

    search: () => async () => {
      const term = anyOf(nouns);
      const items = await readIndex({ term }, products.length / nouns.length);
      for (const { productName } of items) assert.ok(productName.includes(term));
    },

    cart: () =>
      fillingCarts(
        () => ({}),
        (session) => add(session, anyOf(products)),
      ),

    checkout: () => async () => {
      const [session, product] = [{}, anyOf(products)];
      await add(session, product);
      await ask(SET_CUSTOMER, { email: `${randomUUID()}@example.com` }, session);
      for (const mutation of BEFORE_PAYING) await ask(mutation, {}, session);
      const { state, subTotal } = await ask(PAY, {}, session);
      assert.equal(state, 'PaymentSettled');
      assert.equal(subTotal / 100, product.price);
    },
  };
}
