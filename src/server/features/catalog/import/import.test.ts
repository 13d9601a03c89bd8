import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const file = (...rows) => ['sku,name,category,price,stock', ...rows].join('\n');
const find = async (sku) =>
  (await site.asAdmin(`GET /api/admin/products?q=${sku}`)).items.filter((item) => item.sku === sku);

test('a dry run changes nothing, and a repeat creates nothing twice', async () => {
  const content = file('A1,شنيور,عدد كهربائية,100,5', 'A2,صاروخ,العدد الكهربائيه,200,');
  expect((await site.importFile(content, '?dryRun=true')).data).toMatchObject({
    isApplied: false,
    created: 2,
    updated: 0,
    problems: [],
    newCategories: ['عدد كهربائية'],
    notes: [expect.stringContaining('start at 0: 1')],
    preview: [{ row: 2, isNew: true, price: 100, stock: 5 }, { row: 3 }],
  });
  expect(await site.guest.call('GET /api/categories')).toEqual([]);

  expect((await site.importFile(content)).data).toMatchObject({ isApplied: true, created: 2 });
  expect((await site.importFile(content.replace('A1', 'a1'))).data).toMatchObject({
    created: 0,
    updated: 2,
    unchanged: 2,
  });
  expect(await site.guest.call('GET /api/categories')).toMatchObject([{ productCount: 2 }]);
  expect((await site.asAdmin(`GET /api/admin/products/${(await find('A1'))[0].id}/ledger`)).total).toBe(1);
});

test('a file with problems changes nothing, unless those rows are skipped', async () => {
  const content = file('B1,مفك,عدد,10,1', '', 'B2,مفك,عدد,غالي,1', 'B3,مفك,,,1');
  const problems = [
    { row: 4, message: '"price": "غالي" is not a number.' },
    { row: 5, message: 'The SKU B3 is new, and needs: category, price.' },
  ];
  expect((await site.importFile(content)).data).toMatchObject({ isApplied: false, created: 0, problems });
  expect(await find('B1')).toEqual([]);
  expect((await site.importFile(content, '?skipProblems=true')).data).toMatchObject({
    isApplied: true,
    created: 1,
    problems,
  });
  expect([(await find('B1')).length, (await find('B2')).length]).toEqual([1, 0]);
});

test('imported stock is the count on the shelf, including what orders hold, and fields that the file lacks are kept', async () => {
  const product = await site.product({ sku: 'C1', nameEn: 'Valve', discount: 10 });
  const order = await site.order(await site.customer(), [[product, 3]]);
  await site.importFile('sku,stock,price\nC1,10,200');
  expect(await product.stock()).toEqual([10, 7]);
  await order.byBuyer('cancel');
  expect(await product.stock()).toEqual([10, 10]);
  expect(await find('C1')).toMatchObject([{ nameEn: 'Valve', price: 180 }]);
  expect(await site.stockFaults()).toEqual([]);
});

test('one import runs at a time, and one that died does not block the next for long', async () => {
  await site.db.insertInto('importProgress').values({ done: 500, total: 900, updatedAt: site.now() }).execute();
  expect(await site.asAdmin('GET /api/admin/products/import')).toEqual({ done: 500, total: 900 });
  const content = file(...Array.from({ length: 1100 }, (_, index) => `D${index},مسمار ${index},مسامير,1,${index}`));
  expect((await site.importFile(content)).code).toBe('import.underWay');

  await site.pass(MINUTE);
  expect((await site.importFile(content)).data.created).toBe(1100);
  expect(await find('D1099')).toMatchObject([{ onShelf: 1099 }]);
  expect(await site.asAdmin('GET /api/admin/products/import')).toBeNull();
});

test('an export reads back unchanged, and a name that starts with = stays text', async () => {
  const product = await site.product({
    sku: '007',
    nameAr: '=HYPERLINK("x")',
    discount: 0.5,
    minQuantity: 2,
    unit: 'bag',
  });
  await site.order(await site.customer(), [[product, 2]], { fullName: '=1+1' });
  const admin = await site.admin();

  const { data: products, headers } = await admin.send('GET /api/admin/products/export');
  expect(headers['content-disposition']).toBe('attachment; filename="products-2027-01-05.xlsx"');
  const [{ data: rows }] = await readWorkbook(products);
  expect(rows.at(-1).slice(0, 8)).toEqual(['007', '=HYPERLINK("x")', 'متنوع', 100, 10, '0.5%', 'شيكارة', 2]);
  expect((await site.importFile(products)).data).toMatchObject({
    created: 0,
    unchanged: rows.length - 1,
    problems: [],
    notes: [],
  });

  const { data: orders } = await admin.send('GET /api/admin/orders/export?from=2027-01-05&to=2027-01-05');
  const [heads, lines] = await readWorkbook(orders);
  expect(heads.data.at(-1).slice(1, 5)).toEqual(['2027-01-05', '12:01', '=1+1', '01012345678']);
  expect(lines.data.at(-1).slice(1, 7)).toEqual(['007', '=HYPERLINK("x")', 'شيكارة', 2, 99.5, 199]);
  for (const part of [products, orders].flatMap((workbook) => Object.values(unzipSync(workbook)))) {
    expect(strFromU8(part)).not.toMatch(/<f[ >]/);
  }

  const [later] = await readWorkbook((await admin.send('GET /api/admin/orders/export?from=2027-01-06')).data);
  expect(later.data).toHaveLength(1);
  expect((await site.importFile((await admin.send('GET /api/admin/products/template')).data)).data.problems).toEqual(
    [],
  );
});
