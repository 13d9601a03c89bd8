import sharp from 'sharp';
import { expect, test } from 'vitest';
import { form, picture } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const inEnglish = { 'accept-language': 'en' };

test('a product takes what people type, and is shown in the language of its reader', async () => {
  const { id } = await site.product({
    nameAr: ' سلك نحاس ',
    nameEn: 'Copper wire',
    costPrice: '٤٩٫٩٥ جنيه',
    discount: '١٠٪',
    availableQuantity: '١٬٠٠٠',
    unit: 'بالمتر',
    orderType: 'wholesale',
    minQuantity: 25,
    isReturnable: 'لا',
  });
  expect(await site.guest.call(`GET /api/products/${id}`, undefined, inEnglish)).toMatchObject({
    name: 'Copper wire',
    costPrice: 49.95,
    discount: 10,
    price: 44.96,
    availableQuantity: 1000,
    unit: 'metre',
    orderType: 'wholesale',
    minQuantity: 25,
    isReturnable: false,
    rating: null,
    coverImage: [],
  });
  expect(await site.guest.call(`GET /api/products/${id}`)).not.toHaveProperty('onShelf');
});

test.each([
  [{ costPrice: 0 }, 'costPrice'],
  [{ costPrice: 1.005 }, 'costPrice'],
  [{ discount: 100 }, 'discount'],
  [{ costPrice: 0.01, discount: 60 }, 'discount'],
  [{ categoryId: 999 }, 'categoryId'],
  [{ sku: ' taken-1' }, 'sku'],
  [{ orderType: 'wholesale' }, 'minQuantity'],
  [{ availableQuantity: 1.5 }, 'availableQuantity'],
])('%o is refused, with the error on %s', async (change, field) => {
  const { categoryId } = await site.product();
  const admin = await site.admin();
  const good = { nameAr: 'محبس', categoryId, costPrice: 10, availableQuantity: 1 };
  await admin.send('POST /api/admin/products', { ...good, sku: 'TAKEN-1' });
  expect(Object.keys((await admin.send('POST /api/admin/products', { ...good, ...change })).errors)).toEqual([field]);
});

test('a category is filtered, sorted and paged without its hidden products, and cannot be deleted while it has any', async () => {
  const admin = await site.admin();
  const { id: categoryId } = await admin.call('POST /api/admin/categories', {
    nameAr: 'أدوات السباكة',
    nameEn: 'Plumbing',
  });
  expect((await admin.send('POST /api/admin/categories', { nameAr: 'ادوات سباكه' })).errors).toHaveProperty('nameAr');

  const products = [];
  for (const more of [
    { costPrice: 30 },
    { costPrice: 100, discount: 80 },
    { costPrice: 10, availableQuantity: 0 },
    { isListed: false },
  ]) {
    products.push(await site.product({ categoryId, ...more }));
  }
  const prices = async (query) =>
    (await site.guest.call(`GET /api/products?categoryId=${categoryId}&${query}`)).items.map(({ price }) => price);
  expect(await prices('sort=priceAsc')).toEqual([10, 20, 30]);
  expect(await prices('sort=priceDesc&pageSize=2&page=2')).toEqual([10]);
  expect(await prices('inStock=true&sort=newest')).toEqual([20, 30]);
  expect(await prices('onSale=1')).toEqual([20]);
  expect(await prices('minPrice=15&maxPrice=٢٠')).toEqual([20]);
  expect((await site.guest.call(`GET /api/products/${products[0].id}/similar`)).map(({ price }) => price)).toEqual([
    20, 10,
  ]);
  expect((await site.guest.send(`GET /api/products/${products[3].id}`)).statusCode).toBe(404);
  expect(await site.guest.call('GET /api/categories', undefined, inEnglish)).toContainEqual(
    expect.objectContaining({ id: categoryId, name: 'Plumbing', productCount: 3 }),
  );
  const low = await admin.call(`GET /api/admin/products?show=low&categoryId=${categoryId}`);
  expect(low.items.map(({ id }) => id)).toEqual([products[2].id]);

  expect((await admin.send(`DELETE /api/admin/categories/${categoryId}`)).code).toBe('category.notEmpty');
  for (const { id } of products) await admin.call(`DELETE /api/admin/products/${id}`);
  await admin.call(`DELETE /api/admin/categories/${categoryId}`);
});

test('a photo comes in three sizes, can become the cover, and its files are deleted with it', async () => {
  const { id } = await site.product();
  const path = `/api/admin/products/${id}/photos`;
  const file = await picture(2000, 1000).jpeg().toBuffer();
  await site.asAdmin(`POST ${path}`, form({ file }));
  const [first, second] = (await site.asAdmin(`POST ${path}`, form({ file }))).photos;

  const widthAt = async (query) =>
    (await sharp((await site.guest.send(`GET ${first.url}${query}`)).data).metadata()).width;
  expect([await widthAt('?width=100'), await widthAt('?width=161'), await widthAt('')]).toEqual([160, 400, 960]);
  expect((await site.asAdmin(`POST ${path}/${second.key}/cover`)).coverImage).toEqual([second.url, first.url]);

  await site.asAdmin(`DELETE ${path}/${first.key}`);
  await site.settle();
  expect((await site.guest.send(`GET ${first.url}?width=160`)).statusCode).toBe(404);
});

test("a user has one rating per product and can change it, a buyer's rating is marked, and favourites are private", async () => {
  const [buyer, other, product] = [await site.customer(), await site.worker(), await site.product()];
  const path = `/api/products/${product.id}`;
  await (await site.order(buyer, [[product, 1]])).deliver();
  await other.call(`PUT ${path}/rating`, { rating: 4 });
  await buyer.call(`PUT ${path}/rating`, { rating: 1, comment: 'وحش' });
  await buyer.call(`PUT ${path}/rating`, { rating: '٥' });

  expect(await site.guest.call(`GET ${path}`)).toMatchObject({ rating: 4.5, ratingCount: 2 });
  expect((await site.guest.call(`GET ${path}/ratings`)).items).toMatchObject([
    { authorName: 'منى', rating: 5, comment: null, isBuyer: true },
    { authorName: 'محمود', rating: 4, isBuyer: false },
  ]);

  await buyer.call(`PUT /api/favourites/products/${product.id}`);
  await buyer.call(`PUT /api/favourites/products/${product.id}`);
  expect((await buyer.call('GET /api/favourites/products')).items).toMatchObject([{ id: product.id }]);
  expect(await other.call('GET /api/favourites/products/ids')).toEqual([]);
  expect((await (await site.admin()).send(`DELETE /api/admin/products/${product.id}`)).code).toBe('product.hasOrders');
});

test('an update sets the stock on the shelf only when its quantity differs from the available one', async () => {
  const product = await site.product();
  await site.order(await site.customer(), [[product, 3]]);
  const update = (availableQuantity) => site.asAdmin(`PUT /api/admin/products/${product.id}`, { availableQuantity });
  expect(await update(7)).toMatchObject({ onShelf: 10, availableQuantity: 7 });
  expect(await update(50)).toMatchObject({ onShelf: 50, availableQuantity: 47 });
});
