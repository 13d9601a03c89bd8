import { expect, test } from 'vitest';
import { makeFamily } from '../../../../testing/merchant/families.ts';
import { siteForFile } from '../../../../testing/site.ts';

const site = siteForFile();

const file = (...rows) => ['sku,name,category,price,variant family,variant options', ...rows].join('\n');
const imported = async (content, query?) => (await site.importFile(content, query)).data;

/** Without its ids, which differ from store to store. */
async function familyOf(sku) {
  const { familyId } = (await site.asAdmin(`GET /api/admin/products?q=${sku}`)).items.find((item) => item.sku === sku);
  if (!familyId) return null;
  const { nameAr, nameEn, options, members, products } = await site.asAdmin(`GET /api/admin/families/${familyId}`);
  const values = Object.fromEntries(members.map((member, index) => [products[index].sku, member.values]));
  return { nameAr, nameEn, options, values };
}

test('an export reads back unchanged, and fills an empty shop with the same family', async () => {
  const options = [
    { nameAr: 'الحجم', nameEn: 'Size', values: [{ nameAr: '1:2' }, { nameAr: '3 لتر', nameEn: '3 L' }] },
    { nameAr: 'اللون', values: [{ nameAr: 'كود #123456' }, { nameAr: 'أزرق', nameEn: 'Blue', swatch: '#1e66d0' }] },
  ];
  const rows = [
    ['3 لتر', 'أزرق', { sku: 'A1' }],
    ['1:2', 'كود #123456', { sku: 'A2', isListed: false }],
  ];
  const { products } = await makeFamily(site, rows, { options });
  const before = await familyOf('A1');
  const { data: workbook } = await (await site.admin()).send('GET /api/admin/products/export');
  expect(await imported(workbook)).toMatchObject({ unchanged: 2, problems: [], notes: [] });

  for (const { id } of products) await site.asAdmin(`DELETE /api/admin/products/${id}`);
  expect(await imported(workbook)).toMatchObject({ created: 2, problems: [] });
  expect(await familyOf('A1')).toEqual(before);
  expect((await site.guest.call('GET /api/products?option=size:3L')).total).toBe(1);
});

test('an export reads back unchanged after a member has been deleted', async () => {
  const { products } = await makeFamily(site, [['صغير'], ['وسط'], ['كبير']]);
  await site.asAdmin(`DELETE /api/admin/products/${products[1].id}`);
  const { data: workbook } = await (await site.admin()).send('GET /api/admin/products/export');
  expect(await imported(workbook)).toMatchObject({ problems: [], preview: [] });
});

test('rows join a family, move to another and leave, and those that say nothing stay', async () => {
  await imported(file('B1,كابل,سلك,10,كابل,اللون: أزرق | التخانة: 2', 'B2,كابل,سلك,10,كابل,التخانة: ٢ | اللون: أحمر'));
  const joining = file('B1,,,,,', 'B3,كابل,سلك,10,كابل,اللون: أسود | التخانة: 2');
  expect(await imported(joining, '?dryRun=true')).toMatchObject({ created: 1, unchanged: 1 });
  expect(Object.keys((await familyOf('B1')).values)).toEqual(['B1', 'B2']);

  await imported(joining);
  expect((await familyOf('B1')).values).toEqual({ B1: ['أزرق', '2'], B2: ['أحمر', '2'], B3: ['أسود', '2'] });

  expect(await imported(file('B1,,,,none,', 'B2,,,,سلك,الطول: 5', 'B3,,,,سلك,الطول: 10'))).toMatchObject({
    unchanged: 0,
  });
  expect(await familyOf('B1')).toBeNull();
  expect(await familyOf('B2')).toMatchObject({ nameAr: 'سلك', values: { B2: ['5'], B3: ['10'] } });
  expect(await site.db.selectFrom('families').select('id').where('nameAr', '=', 'كابل').execute()).toEqual([]);
});

test('a family that would not be sound fails in all its rows', async () => {
  await imported(file('C1,غراء,لزق,10,غراء,الحجم: صغير'));
  const problems = async (...rows) => (await imported(file(...rows))).problems.map(({ message }) => message);

  const twins = 'In the family "غراء", the SKUs C1 and C3 have the same values.';
  expect(await problems('C2,غراء,لزق,10,غراء,الحجم: كبير', 'C3,غراء,لزق,10,غراء,الحجم: صغير')).toEqual([twins, twins]);
  expect(await problems('C2,غراء,لزق,10,غراء,اللون: أبيض')).toEqual([
    expect.stringContaining('has the options "الحجم"'),
  ]);
  expect(await problems('C2,غراء,لزق,10,غراء,كبير')).toEqual([expect.stringContaining('"Colour: Blue | Size: 3 L"')]);
  expect(await problems('C2,غراء,لزق,10,غراء,')).toEqual([expect.stringContaining("the product's options")]);
  expect(await problems('C2,غراء,لزق,10,,الحجم: كبير')).toEqual([expect.stringContaining("the family's name")]);
  expect((await familyOf('C1')).values).toEqual({ C1: ['صغير'] });
});
