import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { after, DAY, HOUR } from '../../../../contract/rules/cairo-time.ts';
import { delivery } from '../../../testing/shop.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const inHours = (hours) => after(site.now(), hours * HOUR).toISOString();
const tiers = [
  { minQuantity: 10, price: 95 },
  { minQuantity: 50, price: 80 },
];
const tiered = (more = {}) => site.product({ availableQuantity: 500, quantityPrices: tiers, ...more });
const shown = ({ id }) => site.guest.call(`GET /api/products/${id}`);
const newCategory = async (nameAr) => (await site.asAdmin('POST /api/admin/categories', { nameAr })).id;
const listed = async (query) =>
  (await site.guest.call(`GET /api/products?${encodeURI(query)}`)).items.map(({ id }) => id);
const tryChange = async ({ id }, change) =>
  (await site.admin()).send(`PUT /api/admin/products/${id}`, change, { 'accept-language': 'en' });

describe('a sale with dates', () => {
  test('applies everywhere from its first instant to its last, with no task having run', async () => {
    const categoryId = await newCategory('عروض');
    const [saleStartsAt, saleEndsAt] = [inHours(1), inHours(48)];
    const sale = await site.product({ categoryId, nameAr: 'صاروخ', discount: 30, saleStartsAt, saleEndsAt });
    const [cheap, dear] = [
      await site.product({ categoryId, costPrice: 80 }),
      await site.product({ categoryId, costPrice: 90 }),
    ];
    const buyer = await site.customer();
    await site.fillCart(buyer, [[sale, 2]]);
    const items = [{ productId: sale.id, quantity: 2 }];

    for (const [instant, isOn] of [
      [Date.parse(saleStartsAt) - 1, false],
      [Date.parse(saleStartsAt), true],
      [Date.parse(saleEndsAt) - 1, true],
      [Date.parse(saleEndsAt), false],
    ]) {
      site.setClock(instant);
      const price = isOn ? 70 : 100;
      const inCategory = (query) => listed(`categoryId=${categoryId}&${query}`);
      const rising = isOn ? [sale.id, cheap.id, dear.id] : [cheap.id, dear.id, sale.id];

      expect(await shown(sale)).toMatchObject({ price, discount: isOn ? 30 : 0, saleEndsAt: isOn ? saleEndsAt : null });
      for (const more of ['', '&grouped=true', '&minPrice=1', '&q=عروض']) {
        expect(await inCategory(`sort=priceAsc${more}`)).toEqual(rising);
        expect(await inCategory(`sort=priceDesc${more}`)).toEqual(rising.toReversed());
      }
      for (const [index, id] of rising.entries())
        expect(await inCategory(`sort=priceAsc&pageSize=1&page=${index + 1}`)).toEqual([id]);
      expect(await inCategory('onSale=true')).toEqual(isOn ? [sale.id] : []);
      expect(await inCategory('maxPrice=70')).toEqual(isOn ? [sale.id] : []);
      expect(await inCategory('minPrice=95')).toEqual(isOn ? [] : [sale.id]);
      expect(await buyer.call('GET /api/cart')).toMatchObject([{ price, priceWhenAdded: 100 }]);
      expect((await site.guest.call('POST /api/cart/quote', { items })).total).toBe(2 * price);
      expect((await site.app.http.inject(`/products-details/${sale.id}`)).body).toContain(`content="${price} جنيه`);
    }
  });

  test('an order keeps its price, and one that comes too late is refused with the new total', async () => {
    const product = await site.product({ discount: 30, saleEndsAt: inHours(1) });
    const buyer = await site.customer();
    const order = await site.order(buyer, [[product, 1]], { expectedTotal: 70 });
    await site.fillCart(buyer, [[product, 1]]);

    site.setClock(product.saleEndsAt);
    expect(await buyer.send('POST /api/orders', { ...delivery, expectedTotal: 70 })).toMatchObject({
      code: 'order.totalChanged',
      data: { total: 100 },
    });
    expect(await buyer.call('GET /api/cart')).toMatchObject([{ price: 100, priceWhenAdded: 70 }]);
    expect(await order.view()).toMatchObject({ total: 70, products: [{ price: 70 }] });
  });

  test('its dates go with its discount, and never hold back a later one', async () => {
    const product = await site.product({ discount: 30, saleStartsAt: inHours(1), saleEndsAt: inHours(2) });
    const { saleStartsAt, saleEndsAt } = product;
    expect(await product.change({ discount: 20 })).toMatchObject({
      discount: 20,
      price: 100,
      saleStartsAt,
      saleEndsAt,
    });

    await site.pass(DAY);
    expect(await product.change({ discount: 20, costPrice: 200 })).toMatchObject({ price: 200, saleEndsAt });
    expect(await product.change({ discount: 10 })).toMatchObject({ price: 180, saleStartsAt: null, saleEndsAt: null });
    await product.change({ saleEndsAt: inHours(1) });
    expect(await product.change({ discount: 0 })).toMatchObject({ price: 200, saleEndsAt: null });
  });
});

describe('quantity prices', () => {
  test('every unit of a line gets the price, in the cart and in the order', async () => {
    const [product, buyer] = [await tiered(), await site.customer()];
    const items = [{ productId: product.id, quantity: 10 }];
    expect(await site.guest.call('POST /api/cart/quote', { items })).toMatchObject({
      lines: [{ price: 95, basePrice: 100, priceWhenAdded: 95, quantityPrices: tiers }],
      listTotal: 1000,
      discountTotal: 50,
      total: 950,
    });
    const order = await site.order(buyer, [[product, 50]], { expectedTotal: 4000 });
    expect(order.products).toMatchObject([{ price: 80, lineTotal: 4000 }]);
  });

  test('a sale and a quantity price do not add up, and one that the sale beats is not shown', async () => {
    const product = await tiered({ discount: 10 });
    expect((await shown(product)).quantityPrices).toEqual([tiers[1]]);
    const totalOf = async (quantity) =>
      (await site.guest.call('POST /api/cart/quote', { items: [{ productId: product.id, quantity }] })).total;
    expect([await totalOf(10), await totalOf(50)]).toEqual([900, 4000]);
  });

  test('the cart notes a change of the price that the line pays, and nothing else', async () => {
    const [product, buyer] = [await tiered(), await site.customer()];
    const pricesIn = ([{ priceWhenAdded, price }]) => [priceWhenAdded, price];
    const setTo = async (quantity) => pricesIn(await buyer.call(`PUT /api/cart/update/${product.id}`, { quantity }));
    await site.fillCart(buyer, [[product, 9]]);
    expect([await setTo(10), await setTo(9)]).toEqual([
      [95, 95],
      [100, 100],
    ]);
    const merged = await buyer.call('POST /api/cart/add-multiple', {
      items: [{ productId: product.id, quantity: 50 }],
    });
    expect(pricesIn(merged.items)).toEqual([80, 80]);

    await product.change({ costPrice: 120 });
    expect(pricesIn(await buyer.call('GET /api/cart'))).toEqual([80, 80]);
    await product.change({ quantityPrices: [{ minQuantity: 50, price: 85 }] });
    expect(await setTo(51)).toEqual([80, 85]);
  });

  test('a customer who takes less than the worker proposed must agree to the higher unit price', async () => {
    const [product, customer, worker] = [await tiered(), await site.customer(), await site.worker()];
    const line = (quantity) => [{ productId: product.id, quantity }];
    const offer = await (await site.post(customer)).offer(worker, 300, { materials: line(10) });
    expect(offer).toMatchObject({ total: 1250, materials: [{ price: 95, basePrice: 100, quantityPrices: tiers }] });

    const choice = { price: 300, paymentMethod: 'cash', materialProductIds: [product.id], materialQuantities: line(4) };
    const accept = (more = {}) => customer.send(`POST /api/offers/${offer.id}/accept`, { ...choice, ...more });
    expect(await accept()).toMatchObject({ code: 'materials.priceChanged', data: { total: 400 } });
    const { data: booked } = await accept({ expectedPrices: [{ productId: product.id, price: 100 }] });
    expect(booked.bill.materialsTotal).toBe(400);
  });

  test("an extra's materials are ordered at the quantity price that was shown, and keep it", async () => {
    const [product, customer, worker] = [await tiered(), await site.customer(), await site.worker()];
    const job = await site.book(customer, worker);
    const materials = [{ productId: product.id, quantity: 10 }];
    const [extra] = (await job.move(worker, 'extras', { reason: 'محابس', amount: 5, materials })).bill.extras;
    await customer.call(`POST /api/extras/${extra.id}/approve`, { materialProductIds: [product.id] });

    await product.change({ quantityPrices: [{ minQuantity: 5, price: 60 }] });
    expect((await customer.call(`GET /api/requests/${job.id}`)).bill).toMatchObject({
      materialsTotal: 950,
      extras: [{ materials: [{ price: 95, lineTotal: 950 }] }],
    });
  });

  test('they are read as typed and sorted, and stored ones do not block a lower list price', async () => {
    const product = await tiered({
      quantityPrices: [
        { minQuantity: '٥٠', price: '٨٠ جنيه' },
        { minQuantity: '10', price: '95' },
      ],
    });
    expect(product.quantityPrices).toEqual(tiers);
    expect((await product.change({ costPrice: 90 })).quantityPrices).toEqual(tiers);
    expect((await shown(product)).quantityPrices).toEqual([tiers[1]]);
    expect((await product.change({ quantityPrices: [] })).quantityPrices).toEqual([]);
  });
});

test.each([
  [{ quantityPrices: [{ minQuantity: 1, price: 90 }] }, 'quantityPrices', 'The quantity 1 is'],
  [{ quantityPrices: [tiers[0], { minQuantity: 10, price: 90 }] }, 'quantityPrices', 'The quantity 10 is repeated'],
  [{ quantityPrices: [{ minQuantity: 10, price: 100 }] }, 'quantityPrices', 'The price from 10 must be lower'],
  [{ quantityPrices: [tiers[0], { minQuantity: 20, price: 96 }] }, 'quantityPrices', 'The price from 20 must be lower'],
  [{ saleEndsAt: '2030-01-01T00:00:00Z' }, 'discount', 'Enter the discount'],
  [
    { discount: 5, saleStartsAt: '2030-01-01T02:00:00+02:00', saleEndsAt: '2030-01-01T00:00:00Z' },
    'saleEndsAt',
    'after',
  ],
  [{ barcode: '٦٢٢ص' }, 'barcode', 'under the bars'],
  [{ purchaseCost: -1 }, 'purchaseCost', 'above 0'],
])('%j is refused', async (change, field, message) => {
  expect((await tryChange(await site.product(), change)).errors).toEqual({ [field]: expect.stringContaining(message) });
});

test('a barcode is kept as scanned, belongs to one product, and finds it', async () => {
  const product = await site.product({ nameEn: 'Brass valve', barcode: ' ٠ 36000-29145 ٢\n' });
  expect(product.barcode).toBe('036000291452');
  for (const typed of ['036000291452', '0036000291452', '٠٣٦٠٠٠٢٩١٤٥٢', '0 36000 29145 2']) {
    expect(await listed(`q=${typed}`)).toEqual([product.id]);
    expect((await site.asAdmin(`GET /api/admin/products?q=${encodeURI(typed)}`)).items).toMatchObject([
      { id: product.id },
    ]);
  }

  const other = await site.product();
  const { errors } = await tryChange(other, { barcode: '0036000291452' });
  expect(errors).toEqual({ barcode: 'This is the barcode of "Brass valve"' });
  await product.change({ barcode: '' });
  expect((await other.change({ barcode: '0036000291452' })).barcode).toBe('0036000291452');
});

test('brands filter the shop however they are spelt, and those offered belong to the category or the search', async () => {
  const categoryId = await newCategory('دهانات');
  const paint = (brand, more = {}) => site.product({ categoryId, nameAr: 'بوية', brand, ...more });
  const [first, second, third] = [await paint('أهرام'), await paint('أهرام'), await paint('اهرام', { costPrice: 40 })];
  const brush = await paint('Nile, Inc', { nameAr: 'فرشة', costPrice: 250 });
  await paint('Hidden', { isListed: false });
  await site.product({ brand: 'Elsewhere' });

  const facets = (query) => site.guest.call(`GET /api/products/facets?${query}`);
  expect(await facets(`categoryId=${categoryId}`)).toMatchObject({
    brands: ['أهرام', 'Nile, Inc'],
    prices: { lowest: 40, highest: 250 },
  });
  expect((await facets('q=فرشة')).brands).toEqual(['Nile, Inc']);
  expect(await facets('q=zzzzzz')).toMatchObject({ brands: [], prices: null });
  expect(await site.asAdmin('GET /api/admin/brands')).toEqual(['أهرام', 'Elsewhere', 'Hidden', 'Nile, Inc']);

  expect(await listed('brand=اهرام')).toEqual([third.id, second.id, first.id]);
  expect(await listed('brand=أهرام&brand=nile, inc&minPrice=50')).toEqual([brush.id, second.id, first.id]);
  expect(await listed('q=فرشة nile')).toEqual([brush.id]);
});

test('the purchase cost reaches no customer and no worker', async () => {
  const product = await site.product({ nameAr: 'كالون', purchaseCost: '612.37', costPrice: 900 });
  expect(product.purchaseCost).toBe(612.37);
  const [customer, worker] = [await site.customer(), await site.worker()];
  const items = [{ productId: product.id, quantity: 1 }];
  await site.product();

  const order = await site.order(customer, [[product, 1]]);
  await order.deliver();
  await site.fillCart(customer, [[product, 1]]);
  await customer.call(`PUT /api/favourites/products/${product.id}`);
  const job = await site.post(customer);
  const offer = await job.offer(worker, 300, { materials: items });
  const accepted = await job.accept(offer, { materialProductIds: [product.id] });
  await site.settle();

  const paths = [
    'products?q=كالون',
    `products/${product.id}`,
    `products/${product.id + 1}/similar`,
    'cart',
    'cart/quote',
    'favourites/products',
    'orders',
    `orders/${order.id}`,
    `requests/${job.id}`,
    'notifications',
  ];
  const answers = [
    offer,
    accepted,
    await Promise.all(paths.map((path) => customer.call(`GET /api/${path}`))),
    await worker.call(`GET /api/requests/${job.id}`),
    await site.guest.call('POST /api/cart/quote', { items }),
    await customer.send('POST /api/cart/add', { productId: product.id, quantity: 99 }),
  ];
  const exports = await Promise.all([customer, worker].map((person) => person.call('GET /api/Account/export')));
  const exported = exports.flatMap((archive) => Object.values(unzipSync(archive)).map((file) => strFromU8(file)));
  for (const text of [JSON.stringify(answers), exported.join()]) {
    expect(text).toContain('كالون');
    expect(text).not.toMatch(/purchase_?cost|\b612\.?37\b/i);
  }
});
