import { expect, test } from 'vitest';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const english = { 'accept-language': 'en' };
const addUnit = (nameAr, nameEn?) => site.asAdmin('POST /api/admin/units', { nameAr, nameEn });

test('an added unit reads as a piece beside its name, and an order keeps the name of its day', async () => {
  const [buyer, unit] = [await site.customer(), await addUnit('متر مكعب', 'cubic metre')];
  const sand = await site.product({ unit: 'ton', unitId: unit.id });
  const read = (headers?) => site.guest.call(`GET /api/products/${sand.id}`, undefined, headers);
  expect(await read()).toMatchObject({ unit: 'piece', unitName: 'متر مكعب' });
  expect((await read(english)).unitName).toBe('cubic metre');

  const order = await site.order(buyer, [[sand, 2]]);
  await site.fillCart(buyer, [[sand, 1]]);
  await site.asAdmin(`PUT /api/admin/units/${unit.id}`, { nameAr: 'م٣', nameEn: '' });

  expect((await read(english)).unitName).toBe('م٣');
  expect(await buyer.call('GET /api/cart')).toMatchObject([{ unit: 'piece', unitName: 'م٣' }]);
  expect((await order.view()).products).toMatchObject([{ unit: 'piece', unitName: 'متر مكعب' }]);
});

test('a client that sends `piece` back keeps the added unit, and only an unused unit can be deleted', async () => {
  const [admin, unit] = [await site.admin(), await addUnit('نقلة')];
  const gravel = await site.product({ unitId: unit.id, isListed: false });
  const remove = () => admin.send(`DELETE /api/admin/units/${unit.id}`);

  expect(await gravel.change({ unit: 'piece' })).toMatchObject({ unitId: unit.id, unitName: 'نقلة' });
  expect(await admin.call('GET /api/admin/units')).toContainEqual({ ...unit, productCount: 1 });
  expect((await remove()).code).toBe('unit.inUse');

  expect(await gravel.change({ unit: 'ton' })).toMatchObject({ unit: 'ton', unitId: null, unitName: 'طن' });
  await gravel.change({ unitId: unit.id });
  expect(await gravel.change({ unitId: null })).toMatchObject({ unit: 'piece', unitName: 'قطعة' });
  expect((await remove()).success).toBe(true);
  expect((await admin.send(`PUT /api/admin/products/${gravel.id}`, { unitId: unit.id })).errors).toHaveProperty(
    'unitId',
  );
});

test('a name means one unit, however it is spelt', async () => {
  const [admin, unit] = [await site.admin(), await addUnit('ربطة', 'bundle')];
  const refusedFields = async (names) => Object.keys((await admin.send('POST /api/admin/units', names)).errors);

  expect(await refusedFields({ nameAr: 'الربطه' })).toEqual(['nameAr']);
  expect(await refusedFields({ nameAr: 'شكارة' })).toEqual(['nameAr']);
  expect(await refusedFields({ nameAr: 'حزمة', nameEn: 'Bundle' })).toEqual(['nameEn']);
  expect((await admin.call(`PUT /api/admin/units/${unit.id}`, { nameEn: 'Bundle' })).nameEn).toBe('Bundle');
});
