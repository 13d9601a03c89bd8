import { expect, test } from 'vitest';
import { makeFamily } from '../../../testing/merchant/families.ts';
import { raceOn, statusesOf } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

test('two variants added at once both stay in the family', async () => {
  const admin = await site.admin();
  const { id, products } = await makeFamily(site, [['صغير']]);
  const add = (size) => () =>
    admin.send(`POST /api/admin/families/${id}/variants`, {
      copyOf: products[0].id,
      values: [size],
      nameAr: size,
      costPrice: 10,
      availableQuantity: 1,
    });

  expect(statusesOf(await race('products', [add('وسط'), add('كبير')]))).toEqual([200, 200]);
  expect((await admin.call(`GET /api/admin/families/${id}`)).members).toHaveLength(3);
});

test('a family ends when its last two members are deleted at once', async () => {
  const admin = await site.admin();
  // In one category, its count of products would make them take turns.
  const { id: categoryId } = await admin.call('POST /api/admin/categories', { nameAr: 'جملة' });
  const { id, products } = await makeFamily(site, [['صغير'], ['كبير', { categoryId }]]);
  const deletions = products.map((product) => () => admin.send(`DELETE /api/admin/products/${product.id}`));

  expect(statusesOf(await race('audit_log', deletions))).toEqual([200, 200]);
  expect((await admin.send(`GET /api/admin/families/${id}`)).statusCode).toBe(404);
});
