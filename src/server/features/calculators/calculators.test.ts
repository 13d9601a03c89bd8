import { expect, test } from 'vitest';
import { makeFamily } from '../../testing/merchant/families.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const factsPath = ({ id }) => `/api/admin/products/${id}/calculator`;
const setFacts = (product, facts) => site.asAdmin(`PUT ${factsPath(product)}`, facts);
const sendFacts = async (product, facts) =>
  (await site.admin()).send(`PUT ${factsPath(product)}`, facts, { 'accept-language': 'en' });
const calculatorOf = ({ id }) => site.guest.call(`GET /api/products/${id}/calculator`);
const idsOf = (products) => products.map(({ id }) => id);

async function productWith(facts, details = {}) {
  const product = await site.product(details);
  await setFacts(product, facts);
  return product;
}

test('a calculator is offered only while it has a listed product in stock', async () => {
  const kinds = () => site.guest.call('GET /api/calculators');
  const sealer = await productWith({ role: 'sealer', contents: 3 });
  expect([await kinds(), await calculatorOf(sealer), await calculatorOf(await site.product())]).toEqual([
    [],
    null,
    null,
  ]);

  const paint = await productWith({ role: 'paint', contents: 3 });
  expect(await kinds()).toEqual(['paint']);
  await paint.recount(0);
  // Its own page still works the room out.
  expect([await kinds(), (await calculatorOf(paint)).kind]).toEqual([[], 'paint']);

  await paint.recount(5);
  await paint.change({ isListed: false });
  expect([await kinds(), await calculatorOf(paint)]).toEqual([[], null]);
  for (const { id } of [paint, sealer]) await site.asAdmin(`DELETE /api/admin/products/${id}`);
});

test('facts are read as typed, changed one at a time, and audited', async () => {
  const paint = await productWith({ role: 'paint', contents: '٢٫٧٥ لتر', rate: '11,5', btu: 12_000 });
  await setFacts(paint, { contents: '3.6L' });
  expect((await calculatorOf(paint)).product).toMatchObject({ id: paint.id, contents: 3.6, rate: 11.5, btu: null });
  expect((await calculatorOf(paint)).product).not.toHaveProperty('purchaseCost');
  expect(await setFacts(paint, { rate: '' })).toMatchObject({ role: 'paint', contents: 3.6, rate: null });
  expect((await site.asAdmin('GET /api/admin/audit')).items[0]).toMatchObject({ action: 'product.calculator' });

  await setFacts(paint, { role: '' });
  expect(await site.asAdmin(`GET ${factsPath(paint)}`)).toMatchObject({ role: null, contents: null });
  expect(await calculatorOf(paint)).toBeNull();
});

test.each([
  [{ contents: '' }, 'contents'],
  [{ contents: 0 }, 'contents'],
  [{ contents: '750 ml' }, 'contents'],
  [{ contents: '2,750' }, 'contents'],
  [{ rate: 1.2345 }, 'rate'],
  [{ role: 'bricks' }, 'role'],
  [{ role: 'putty' }, 'contents'],
  [{ role: 'ac' }, 'horsepower'],
  [{ role: 'tiles', contents: 1, tileLengthCm: 60 }, 'tileWidthCm'],
  [{ role: 'tiles', contents: 1, tileLengthCm: '300 mm', tileWidthCm: 30 }, 'tileLengthCm'],
])('%j is refused at its field, and the facts stay', async (change, field) => {
  const paint = await productWith({ role: 'paint', contents: 9 });
  expect(Object.keys((await sendFacts(paint, change)).errors)).toEqual([field]);
  expect(await site.asAdmin(`GET ${factsPath(paint)}`)).toMatchObject({ role: 'paint', contents: 9 });
});

test('an edit of facts that have changed meanwhile is refused', async () => {
  const product = await productWith({ role: 'putty', contents: 15 });
  expect(await sendFacts(product, { rate: 12, seen: { role: 'paint', rate: null } })).toMatchObject({
    code: 'edit.conflict',
    data: { role: 'putty' },
  });
  expect((await sendFacts({ id: 999_999 }, { role: 'paint', contents: 1 })).statusCode).toBe(404);
});

test("a paint's other sizes are those of its own shade that are in stock", async () => {
  const { products } = await makeFamily(site, [
    ['3 لتر', 'بيج'],
    ['1 لتر', 'بيج', { quantityPrices: [{ minQuantity: 4, price: 90 }] }],
    ['9 لتر', 'بيج', { availableQuantity: 0 }],
    ['15 لتر', 'بيج', { isListed: false }],
    ['1 لتر', 'أبيض'],
    ['20 لتر', 'بيج'],
  ]);
  for (const product of products.slice(0, -1)) await setFacts(product, { role: 'paint', contents: 3 });
  expect((await calculatorOf(products[0])).otherSizes).toMatchObject([
    { id: products[1].id, quantityPrices: [{ minQuantity: 4, price: 90 }] },
  ]);
  expect((await calculatorOf(products[4])).otherSizes).toEqual([]);
});

test('a copy in another colour keeps the facts, and one in another size has none', async () => {
  const { id, products } = await makeFamily(site, [['3 لتر', 'بيج']]);
  await setFacts(products[0], { role: 'paint', contents: 3, rate: 11 });
  async function factsOfCopy(values) {
    const form = { copyOf: products[0].id, values, nameAr: values.join(' '), costPrice: 350, availableQuantity: 5 };
    return site.asAdmin(`GET ${factsPath(await site.asAdmin(`POST /api/admin/families/${id}/variants`, form))}`);
  }
  expect(await factsOfCopy(['٣ لتر', 'أزرق'])).toMatchObject({ role: 'paint', contents: 3, rate: 11 });
  expect(await factsOfCopy(['9 لتر', 'بيج'])).toMatchObject({ role: null, contents: null });
});

test('tiles come with up to five of each companion in stock, and with none for paint', async () => {
  const tiles = await productWith({ role: 'tiles', contents: 1.44 });
  await productWith({ role: 'grout', contents: 2 }, { availableQuantity: 0 });
  await productWith({ role: 'putty', contents: 15 });
  const grout = await productWith({ role: 'grout', contents: 1 });
  for (let count = 0; count < 6; count++) await productWith({ role: 'adhesive', contents: 25 });

  const { companions } = await calculatorOf(tiles);
  expect(companions.map(({ role }) => role).toSorted()).toEqual([...Array(5).fill('adhesive'), 'grout']);
  expect(idsOf(companions)).toContain(grout.id);
});

test("an air conditioner comes with one of each power: its own family's, or else the cheapest", async () => {
  const { products } = await makeFamily(site, [['صغير'], ['وسط', { costPrice: 900 }]]);
  await setFacts(products[0], { role: 'ac', horsepower: '1.5 حصان' });
  await setFacts(products[1], { role: 'ac', horsepower: 2.25 });
  const cheapRival = await productWith({ role: 'ac', horsepower: 2.25 }, { costPrice: 500 });
  await productWith({ role: 'ac', btu: '24,000' }, { costPrice: 800 });
  const large = await productWith({ role: 'ac', btu: 24_000 }, { costPrice: 700 });
  await productWith({ role: 'ac', horsepower: 5 }, { availableQuantity: 0 });

  expect(idsOf((await calculatorOf(products[0])).otherSizes)).toEqual([products[1].id, large.id]);
  expect(idsOf((await calculatorOf(large)).otherSizes)).toContain(cheapRival.id);
});

test("a calculator's products are searched like the shop's", async () => {
  const found = await productWith({ role: 'tiles', contents: 1 }, { nameAr: 'بورسلين إسباني' });
  await productWith({ role: 'adhesive', contents: 25 }, { nameAr: 'لاصق بورسلين' });
  await productWith({ role: 'tiles', contents: 1 }, { nameAr: 'بورسلين هندي', availableQuantity: 0 });
  const { items } = await site.guest.call(
    `GET /api/calculators/products?kind=tiles&q=${encodeURIComponent('البورسلين')}`,
  );
  expect(idsOf(items)).toEqual([found.id]);
  expect((await site.guest.send('GET /api/calculators/products?kind=bricks')).errors).toHaveProperty('kind');
});

test('the operator sets a rate within its range, and a blank one returns to its starting value', async () => {
  const paint = await productWith({ role: 'paint', contents: 3 });
  const change = async (rates) => (await site.admin()).send('PUT /api/admin/calculator-rates', rates);
  await change({ paintCoverage: '١١٫٥', straightWastePercent: '0%' });
  expect((await change({ paintCoverage: 0, roomBtu: 280 })).errors).toHaveProperty('paintCoverage');
  expect((await change({ paintCoverage: 8, seen: { paintCoverage: 9 } })).data).toEqual({ paintCoverage: 11.5 });
  expect((await calculatorOf(paint)).rates).toMatchObject({
    paintCoverage: 11.5,
    straightWastePercent: 0,
    roomBtu: 250,
  });

  const reset = { paintCoverage: '', seen: { paintCoverage: 11.5 } };
  // The second is the same edit, sent again after a lost answer.
  for (const { data } of [await change(reset), await change(reset)])
    expect(data).toMatchObject({ paintCoverage: 9, straightWastePercent: 0 });
});
