import { expect, test } from 'vitest';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const totalOf = async (query) => (await site.guest.call(`GET /api/products?pageSize=1&${query}`)).total;

test('the stored totals follow products as they are made, hidden, moved and deleted', async () => {
  const addCategory = async (nameAr) => (await site.asAdmin('POST /api/admin/categories', { nameAr })).id;
  const [first, second] = [await addCategory('سباكة'), await addCategory('كهرباء')];
  const totals = () => Promise.all(['', `categoryId=${first}`, `categoryId=${second}`].map(totalOf));

  const moved = await site.product({ categoryId: first });
  const deleted = await site.product({ categoryId: first });
  const hidden = await site.product({ categoryId: first, isListed: false });
  expect(await totals()).toEqual([2, 2, 0]);

  await moved.change({ categoryId: second });
  await hidden.change({ categoryId: second });
  expect(await totals()).toEqual([2, 1, 1]);

  await hidden.change({ isListed: true });
  expect(await totals()).toEqual([3, 1, 2]);

  await moved.change({ categoryId: first, isListed: false });
  await site.asAdmin(`DELETE /api/admin/products/${deleted.id}`);
  await site.asAdmin(`DELETE /api/admin/products/${moved.id}`);
  expect(await totals()).toEqual([1, 0, 1]);
});

test('the total of what is in stock leaves out what cannot be bought', async () => {
  const { id: categoryId } = await site.asAdmin('POST /api/admin/categories', { nameAr: 'دهانات' });
  const wholesale = await site.product({ categoryId, minQuantity: 5 });
  await site.product({ categoryId });
  await site.product({ categoryId, isListed: false, onShelf: 0 });
  const shelve = (onShelf) => site.asAdmin(`PUT /api/admin/products/${wholesale.id}/stock`, { onShelf });

  await shelve(5);
  expect(await totalOf(`inStock=true&categoryId=${categoryId}`)).toBe(2);
  await shelve(4);
  expect(await totalOf(`inStock=true&categoryId=${categoryId}`)).toBe(1);
  expect(await totalOf('inStock=true')).toBe((await totalOf('')) - 1);
});

test('a page past the last still has the total', async () => {
  for (const nameAr of ['شاكوش كبير', 'شاكوش صغير']) await site.product({ nameAr });
  expect(await totalOf(`page=9&q=${encodeURIComponent('شاكوش')}`)).toBe(2);
  expect(await totalOf('page=9')).toBe(await totalOf('minPrice=0'));
});

test('search knows a category by its new name at once', async () => {
  const { id } = await site.asAdmin('POST /api/admin/categories', { nameAr: 'حدائق' });
  await site.product({ categoryId: id });
  const query = `q=${encodeURIComponent('زراعة')}`;
  expect(await totalOf(query)).toBe(0);
  await site.asAdmin(`PUT /api/admin/categories/${id}`, { nameAr: 'زراعة' });
  expect(await totalOf(query)).toBe(1);
});
