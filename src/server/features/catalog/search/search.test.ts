import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { siteForFile } from '../../../testing/site.ts';
import { searchFor } from './search.ts';
import { findBrokenLocale } from './search-index.ts';

const site = siteForFile();

const names = [
  ['بنطة شنيور 8 مم', 'Masonry drill bit'],
  ['شنيور شحن 18 فولت', 'Cordless drill'],
  ['أسمنت بورتلاندي', 'Portland cement'],
  ['حنفية نحاس', 'Brass tap'],
  ['خلاط مطبخ', 'Kitchen mixer'],
  ['مفك صليبة', 'Phillips screwdriver'],
  ['لمبة ليد', 'LED bulb'],
  ['دهان أبيض', 'White paint'],
  ['الوصلة المرنة', 'Flexible hose'],
  ['مسامير خشابي', 'Nails'],
  ['سلك 2.5مم', 'Copper wire'],
  ['سلم 3 متر', 'Step ladder'],
  ['شريط لحام', 'Insulating tape'],
  ['مثقاب يدوي', 'Brace'],
  ['فرشة دهانات', 'Brushes'],
];

const find = async (q, more = '') =>
  (await site.guest.call(`GET /api/products?q=${encodeURIComponent(q)}${more}`)).items.map(({ name }) => name);

beforeAll(async () => {
  const rows = names.map(
    ([ar, en], index) => `K-${index + 100},${ar},${en},${index === 3 ? 'أدوات السباكة' : 'عدد'},${index + 1},5`,
  );
  await site.importFile(['sku,name,name_en,category,price,stock', ...rows].join('\n'));
});

test.each([
  ['اسمنت', 'أسمنت بورتلاندي'],
  ['الأَسْمَنـــت', 'أسمنت بورتلاندي'],
  ['ﺃﺳﻤﻨﺖ', 'أسمنت بورتلاندي'],
  ['بورتلاندى', 'أسمنت بورتلاندي'],
  ['حنفيه', 'حنفية نحاس'],
  ['حنفيات', 'حنفية نحاس'],
  ['المفك', 'مفك صليبة'],
  ['مفکات', 'مفك صليبة'],
  ['لمبات', 'لمبة ليد'],
  ['وصلة', 'الوصلة المرنة'],
  ['مسمار', 'مسامير خشابي'],
  ['شنيور ١٨', 'شنيور شحن 18 فولت'],
  ['18فولت', 'شنيور شحن 18 فولت'],
  ['سلك ٢٫٥ مم', 'سلك 2.5مم'],
  ['عايز خلاط للمطبخ؟', 'خلاط مطبخ'],
  ['شكرتون', 'شريط لحام'],
  ['SCREWDRIVERS', 'مفك صليبة'],
  ['brush', 'فرشة دهانات'],
  ['k-104', 'خلاط مطبخ'],
  ['سباكة', 'حنفية نحاس'],
  ['ادوا', 'حنفية نحاس'],
  ['سباطة', 'حنفية نحاس'],
  ['بورتل', 'أسمنت بورتلاندي'],
  ['cordl', 'شنيور شحن 18 فولت'],
  ['لنبة', 'لمبة ليد'],
  ['خلاظ', 'خلاط مطبخ'],
  ['حفنية نحاس', 'حنفية نحاس'],
  ['سنيور', 'شنيور شحن 18 فولت'],
  ['دريال شحن', 'شنيور شحن 18 فولت'],
  ['cemnet', 'أسمنت بورتلاندي'],
  ['بورتلانضيي', 'أسمنت بورتلاندي'],
])('«%s» finds «%s» first', async (q, name) => {
  expect((await find(q))[0]).toBe(name);
});

test('exact words rank above their other forms, those above synonyms, and those above related words', async () => {
  expect(await find('شنيور')).toEqual(['شنيور شحن 18 فولت', 'بنطة شنيور 8 مم', 'مثقاب يدوي']);
  expect((await find('دريل')).slice(0, 2).toSorted()).toEqual(['شنيور شحن 18 فولت', 'مثقاب يدوي']);
  expect(await find('دهان')).toEqual(['دهان أبيض', 'فرشة دهانات']);
  expect(await find('حنفية')).toEqual(['حنفية نحاس', 'خلاط مطبخ']);
  expect(await find('شنيور', '&sort=priceDesc')).toEqual(['مثقاب يدوي', 'شنيور شحن 18 فولت', 'بنطة شنيور 8 مم']);
});

test.each(['طيارة 3', 'طيارة', 'فيشة', '!!!', "x' | z:* & (", '\\', '%'])('«%s» finds nothing', async (q) => {
  expect(await find(q)).toEqual([]);
});

test.each([
  ['شيكارة أسمنت', 'أسمنت بورتلاندي'],
  ['حنفية مياه', 'حنفية نحاس'],
  ['سلك 3 مللي', 'سلك 2.5مم'],
])('no product has every word of «%s», so search gives «%s» as a partial match', async (q, name) => {
  expect(await site.guest.call(`GET /api/products?pageSize=1&q=${encodeURIComponent(q)}`)).toMatchObject({
    isPartial: true,
    items: [{ name }],
  });
});

test("the admin's synonyms, and a product's new name, take effect at once", async () => {
  const group = await site.asAdmin('POST /api/admin/synonyms', { words: ['لمبة', 'قنديل'] });
  expect(await find('القناديل')).toEqual(['لمبة ليد']);
  await site.asAdmin(`PUT /api/admin/synonyms/${group.id}`, { words: ['سلم', 'قنديل'] });
  expect(await find('قنديل')).toEqual(['سلم 3 متر']);
  await site.asAdmin(`DELETE /api/admin/synonyms/${group.id}`);
  expect(await find('قنديل')).toEqual([]);
  expect(
    (await (await site.admin()).send('POST /api/admin/synonyms', { words: ['لمبة', 'لمبه'] })).errors,
  ).toHaveProperty('words');

  const product = await site.product({ nameAr: 'زنبرك' });
  await product.change({ nameAr: 'ياي' });
  expect([await find('زنبرك'), await find('ياي')]).toEqual([[], ['ياي']]);
});

test('a search can be answered from indexes alone', async () => {
  const plan = await site.db.transaction().execute(async (db) => {
    await sql`set local enable_seqscan = off`.execute(db);
    return searchFor({ ...site.context(), db }, 'حنفية سباكة', async ({ matches }) => ({
      total: 1,
      steps: JSON.stringify((await sql`explain select id from products where ${matches}`.execute(db)).rows),
    }));
  });
  expect(plan.steps).toContain('products_search');
  expect(plan.steps).not.toContain('Seq Scan');
  expect(await findBrokenLocale(site.context())).toBeUndefined();
});
