import { beforeAll, expect, test } from 'vitest';
import { productSorts } from '../../../../contract/rules/shop/product-rules.ts';
import { makeFamily } from '../../../testing/merchant/families.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const list = (query) => site.guest.call(`GET /api/products?${query.replaceAll(' ', '+')}`);
const namesIn = async (query) => (await list(query)).items.map(({ name }) => name);
let paint, categoryId, otherCategoryId;

beforeAll(async () => {
  const addCategory = async (nameAr) => (await site.asAdmin('POST /api/admin/categories', { nameAr })).id;
  [categoryId, otherCategoryId] = [await addCategory('تشطيب'), await addCategory('كهرباء')];
  const row = (kind, size, colour, costPrice, more) => [
    size,
    colour,
    { nameAr: `${kind} ${colour} ${size}`, categoryId, costPrice, ...more },
  ];
  const options = [
    { nameAr: 'الحجم', nameEn: 'Size' },
    { nameAr: 'اللون', nameEn: 'Colour', values: [{ nameAr: 'أزرق', nameEn: 'Blue', swatch: '#1e66d0' }] },
  ];
  const soldOut = { availableQuantity: 0 };

  paint = await makeFamily(
    site,
    [
      row('دهان', 'علبة', 'أبيض', 120),
      row('دهان', 'بستلة', 'أبيض', 1400, { discount: 10 }),
      row('دهان', 'بستلة', 'أزرق', 1500),
      row('دهان', 'علبة', 'أزرق', 100, soldOut),
      row('دهان', 'علبة', 'أسود', 5, { isListed: false }),
    ],
    { options },
  );
  await makeFamily(
    site,
    [row('كابل', 'رفيع', 'أزرق', 20), row('كابل', 'تخين', 'أزرق', 700, { categoryId: otherCategoryId })],
    { options },
  );
  await makeFamily(site, [row('غراء', 'علبة', 'أبيض', 60, soldOut), row('غراء', 'بستلة', 'أبيض', 600, soldOut)], {
    options,
  });
  for (let number = 1; number <= 10; number++)
    await site.product({ nameAr: `فرشة دهان ${number}`, categoryId, costPrice: number * 45 });
});

test.each(['', ...productSorts])(
  'sorted by "%s", every filter gives each matching family once, on every page',
  async (sort) => {
    const filters = [
      '',
      `categoryId=${categoryId}`,
      `categoryId=${otherCategoryId}`,
      'inStock=true',
      'onSale=true',
      'minPrice=400',
      'q=دهان',
      'q=ازرق&inStock=true',
      'option=اللون:أبيض',
    ];
    for (const filter of filters) {
      const matches = (await list(`${filter}&sort=${sort}&pageSize=100`)).items;
      const groupOf = ({ id, familyId }) => (familyId ? `family ${familyId}` : `product ${id}`);
      const groups = new Set(matches.map(groupOf));

      const items = [];
      for (let page = 1; page <= groups.size + 1; page++) {
        const found = await list(`${filter}&sort=${sort}&grouped=true&pageSize=1&page=${page}`);
        expect([filter, found.total]).toEqual([filter, groups.size]);
        items.push(...found.items);
      }
      expect(items).toHaveLength(groups.size);
      expect(new Set(items.map(groupOf))).toEqual(groups);
      // Each is a match, in the order of the ungrouped list, and is sold out only if all its family's matches are.
      expect(items).toEqual(matches.filter(({ id }) => items.some((item) => item.id === id)));
      for (const item of items.filter(({ availableQuantity }) => availableQuantity === 0))
        expect(matches.filter((match) => groupOf(match) === groupOf(item) && match.availableQuantity > 0)).toEqual([]);
    }
  },
);

test('by price, either way, a family stands at its cheapest member in stock', async () => {
  for (const query of ['sort=priceAsc', 'sort=priceDesc', 'sort=priceDesc&q=دهان', 'sort=priceDesc&maxPrice=9000'])
    expect(await namesIn(`grouped=true&${query}`)).toContain('دهان أبيض علبة');
});

test('a search shows the member that it names, even one that is sold out', async () => {
  expect(await namesIn('grouped=true&q=دهان ازرق')).toEqual(['دهان أزرق بستلة']);
  expect(await namesIn('grouped=true&q=دهان ازرق علبة')).toEqual(['دهان أزرق علبة']);
});

test('an option is filtered in either language: any of its values, and all of the options', async () => {
  const found = async (...options) => (await list(options.map((option) => `option=${option}`).join('&'))).total;
  expect(await found('colour: BLUE')).toBe(4);
  expect(await found('اللون:ازرق', 'اللون:أبيض')).toBe(8);
  expect(await found('اللون:أزرق', 'الحجم:بستلة')).toBe(1);
  expect(await found('اللون:أسود')).toBe(0);
  expect(await found('%27{"')).toBe(0);
});

test('the filter offers the options that tell the products apart', async () => {
  const optionsFor = async (query) =>
    (await site.guest.call(`GET /api/products/facets?${query}`, undefined, { 'accept-language': 'en' })).options;
  expect(await optionsFor('q=دهان')).toContainEqual({
    name: 'Colour',
    values: [
      { name: 'Blue', swatch: '#1e66d0', filter: 'اللون:أزرق' },
      { name: 'أبيض', swatch: null, filter: 'اللون:أبيض' },
    ],
  });
  expect((await optionsFor('q=كابل')).map(({ name }) => name)).toEqual(['Size']);
  expect(await optionsFor('q=فرشة')).toEqual([]);
});

test("similar products are one per family, and none of the product's own", async () => {
  const lone = await site.product({ nameAr: 'دهان زيتي', categoryId });
  const familiesBeside = async ({ id }) =>
    (await site.guest.call(`GET /api/products/${id}/similar`)).map(({ familyId }) => familyId);
  await site.product({ nameAr: 'دهان خشب', categoryId });
  await site.asAdmin(`PUT /api/admin/products/${paint.products[0].id}`, { nameAr: 'دهان' });

  expect((await familiesBeside(lone)).filter((id) => id === paint.id)).toHaveLength(1);
  expect(await familiesBeside(paint.products[0])).not.toContain(paint.id);
});

test('by rating, a family stands at the average that its card shows', async () => {
  const { products } = await makeFamily(site, [
    ['صغير', { nameAr: 'مفك صغير' }],
    ['كبير', { nameAr: 'مفك كبير' }],
  ]);
  const lone = await site.product({ nameAr: 'مفك عادي' });
  const customer = await site.customer();
  for (const [{ id }, rating] of [
    [products[0], 5],
    [products[1], 1],
    [lone, 4],
  ])
    await customer.call(`PUT /api/products/${id}/rating`, { rating });

  for (const search of ['', 'q=مفك'])
    expect((await namesIn(`grouped=true&sort=rating&${search}`)).slice(0, 2)).toEqual(['مفك عادي', 'مفك صغير']);
  expect((await namesIn('sort=rating')).slice(0, 3)).toEqual(['مفك صغير', 'مفك عادي', 'مفك كبير']);
});
