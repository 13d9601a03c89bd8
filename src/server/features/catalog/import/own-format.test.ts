import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const stored = ({ id }) => site.asAdmin(`GET /api/admin/products/${id}`);
const imported = async (content) => (await site.importFile(content)).data;
const problemsIn = async (content) => (await imported(content)).problems.map(({ message }) => message);

const everything = {
  brand: 'النيل',
  quantityStep: 0.125,
  minQuantity: 1,
  availableQuantity: 12.125,
  weightKg: 1.25,
  purchaseCost: 61.5,
  quantityPrices: [
    { minQuantity: 10.125, price: 95.5 },
    { minQuantity: 1000, price: 80 },
  ],
  discount: 10,
  saleStartsAt: '2027-02-01T16:00:00.000Z',
  saleEndsAt: '2027-02-10T22:00:00.000Z',
};

test.each(['ar', 'en'])('an export in %s reads back unchanged', async (lang) => {
  const unit = await site.asAdmin('POST /api/admin/units', { nameAr: `لوح ${lang}`, nameEn: `sheet ${lang}` });
  await site.product({ ...everything, unitId: unit.id, barcode: `0001234${lang}` });
  // The second of the two hours that read the same, and an instant with seconds.
  await site.product({ discount: 5, saleStartsAt: '2027-10-28T21:30:00Z', saleEndsAt: '2027-11-01T10:00:30Z' });
  await (
    await site.product({ quantityPrices: everything.quantityPrices })
  ).change({ costPrice: 90, quantityStep: 1.44 });

  const { data } = await (
    await site.admin()
  ).send('GET /api/admin/products/export', undefined, { 'accept-language': lang });
  const [{ data: rows }] = await readWorkbook(data);
  expect(rows.at(-3).slice(13, 21)).toEqual([
    'النيل',
    `0001234${lang.toUpperCase()}`,
    0.125,
    1.25,
    61.5,
    '10.125=95.5; 1000=80',
    '2027-02-01 18:00',
    '2027-02-10',
  ]);
  const unchanged = { problems: [], notes: [], unchanged: rows.length - 1 };
  expect(await imported(data)).toMatchObject(unchanged);
  // As Excel would save it again as CSV.
  expect(await imported(rows.map((cells) => cells.map((cell) => cell ?? '').join()).join('\n'))).toMatchObject(
    unchanged,
  );
});

test('a file of the first format leaves the new details alone, and "none" removes them', async () => {
  const product = await site.product({ ...everything, sku: 'OLD', barcode: '6221000000017', minQuantity: 0.125 });
  await imported('sku,name,price,stock,discount %,unit,min quantity\nOLD,سلك,120,7.375,10,metre,1');
  expect(await stored(product)).toMatchObject({
    ...everything,
    barcode: '6221000000017',
    costPrice: 120,
    minQuantity: 0.125,
    availableQuantity: 7.375,
  });

  await imported(
    'sku,brand,barcode,weight,purchase cost,quantity prices,sale starts,sale ends\nOLD,none,بدون,None,لا يوجد,none,none,-',
  );
  expect(await stored(product)).toMatchObject({
    brand: null,
    barcode: null,
    weightKg: null,
    purchaseCost: null,
    quantityPrices: [],
    saleStartsAt: null,
    saleEndsAt: everything.saleEndsAt,
  });
  expect(await site.stockFaults()).toEqual([]);
});

test.each([
  ['weight', '750 جم', { weightKg: 0.75 }],
  ['weight', '٥٠ كجم', { weightKg: 50 }],
  ['weight', '0,125', { weightKg: 0.125 }],
  ['weight', '1.5 t', { weightKg: 1500 }],
  ['step', '١٫٤٤ متر مربع', { quantityStep: 1.44, minQuantity: 1.44 }],
  ['barcode', "'0 12345-67890 5", { barcode: '012345678905' }],
  ['quantity prices', '٥٠ = ٨٠ جنيه، 10: 95,5', { quantityPrices: [{ price: 95.5 }, { minQuantity: 50, price: 80 }] }],
  ['sale starts', '2027/3/1', { saleStartsAt: '2027-02-28T22:00:00.000Z' }],
  ['sale starts', '1 Jul 2027 6:30 PM', { saleStartsAt: '2027-07-01T15:30:00.000Z' }],
  ['sale ends', '١٥/٣/٢٠٢٧', { saleEndsAt: '2027-03-15T22:00:00.000Z' }],
  ['sale ends', '2 مارس 2027', { saleEndsAt: '2027-03-02T22:00:00.000Z' }],
  ['sale ends', '2027-03-15 00:00:00', { saleEndsAt: '2027-03-15T22:00:00.000Z' }],
])('%s may be written %s', async (column, typed, details) => {
  const product = await site.product({ discount: 5 });
  expect(await problemsIn(`sku;${column}\n${product.sku};${typed}`)).toEqual([]);
  expect(await stored(product)).toMatchObject(details);
});

test.each([
  ['stock', '2.5', 'is not a whole number. Write 2 or 3'],
  ['step;stock', '1.44;11', 'is not a multiple of the step, 1.44. The nearest: 10.08 or 11.52'],
  ['step;min quantity', '0.5;2.2', 'The nearest: 2 or 2.5'],
  ['step;stock', '0.5;1.500', 'could mean 1.5 or 1500'],
  ['quantity prices', '95', 'is not like 10=95; 50=90'],
  ['quantity prices', '10=120', 'The price from 10 must be lower'],
  ['sale ends', '1/2/2027', 'could mean 2027-02-01 or 2027-01-02'],
  ['sale ends', '2027-02-30', 'is not a date'],
  ['sale starts', '2027-04-30 00:30', 'summer time skips'],
  ['sale ends', '2027-02-01', 'Enter the discount'],
])('%s of %s is a problem: %s', async (columns, typed, message) => {
  const { sku } = await site.product();
  expect(await problemsIn(`sku;${columns}\n${sku};${typed}`)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['weight', '1,250', 'could mean 1.25 or 1250'],
  ['weight', '5 lb', 'is not a number'],
  ['barcode', '6.221E+12', 'Excel has turned'],
  ['purchase cost', 'اسأل', 'is not a number'],
  ['brand', '????', 'were lost in saving'],
])('%s of %s is left out with a note, and its row is imported', async (column, typed, message) => {
  const kept = { weightKg: 2, purchaseCost: 50, brand: 'النيل' };
  const product = await site.product(kept);
  const { notes } = await imported(`sku;price;${column}\n${product.sku};120;${typed}`);
  expect(notes).toEqual([expect.stringMatching(/left out.*: 1/), expect.stringMatching(`^Row 2: .*${message}`)]);
  expect(await stored(product)).toMatchObject({ ...kept, barcode: null, costPrice: 120 });
});

test('of two columns of barcodes, the second is named as not read', async () => {
  const product = await site.product();
  const { notes } = await imported(`sku,barcode,ean\n${product.sku},91919191,92929292`);
  expect([notes, (await stored(product)).barcode]).toEqual([['Columns that were not read: ean.'], '91919191']);
});

test('one date that can be read only one way shows the order of the others', async () => {
  const product = await site.product({ discount: 5 });
  const file = (dates) => `sku,sale starts,sale ends\n${product.sku},${dates}`;
  await imported(file('1/2/2027,15/3/2027'));
  expect((await stored(product)).saleStartsAt).toBe('2027-01-31T22:00:00.000Z');
  await imported(file('1/2/2027,3/15/2027'));
  expect((await stored(product)).saleStartsAt).toBe('2027-01-01T22:00:00.000Z');
});

test("a formula's error is a problem, not a blank cell", async () => {
  const { sku } = await site.product();
  const parts = unzipSync(
    await writeWorkbook([
      ['sku', 'price'],
      [sku, 777],
    ]).toBuffer(),
  );
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace(/<c [^>]*><v>777/, '<c r="B2" t="e"><v>#DIV/0!'));
  expect(await problemsIn(zipSync(parts))).toEqual(['"price": "#DIV/0!" is not a number.']);
});

test('a barcode goes to one product only', async () => {
  const [owner, one, other] = [await site.product({ barcode: '55554444' }), await site.product(), await site.product()];
  const notesOn = async (rows) => (await imported(`sku,barcode,stock\n${rows}`)).notes.slice(1);
  expect(await notesOn(`${one.sku},55554444,3`)).toEqual([expect.stringContaining(owner.sku)]);
  expect(await stored(one)).toMatchObject({ barcode: null, onShelf: 3 });
  expect(await notesOn(`${one.sku},77778888,4\n${other.sku},077778888,4`)).toEqual([
    expect.stringContaining('in row 3'),
    expect.stringContaining('in row 2'),
  ]);
  for (const product of [one, other]) expect(await stored(product)).toMatchObject({ barcode: null, onShelf: 4 });
});

test('zeros for a barcode count as blank', async () => {
  const products = [await site.product({ barcode: '31313131' }), await site.product(), await site.product()];
  const rows = ['0', '0000000000000', '0000000000000'].map((zeros, index) => `${products[index].sku},${zeros}`);
  expect(await imported(['sku,barcode', ...rows].join('\n'))).toMatchObject({ problems: [], unchanged: 3 });
});

test("a workbook's dates are Cairo's, and a barcode that it holds as a number keeps its stored zeros", async () => {
  const product = await site.product({ discount: 5, barcode: '0036000291452' });
  const date = (text) => ({ value: new Date(text), format: 'dd/mm/yyyy hh:mm' });
  const workbook = await writeWorkbook([
    ['sku', 'barcode', 'sale starts', 'sale ends'],
    [product.sku, 36_000_291_452, date('2027-02-01T18:20Z'), date('2027-02-03')],
  ]).toBuffer();
  expect((await imported(workbook)).preview).toMatchObject([{ price: 100, was: { price: 95 } }]);
  expect(await stored(product)).toMatchObject({
    barcode: '0036000291452',
    saleStartsAt: '2027-02-01T16:20:00.000Z',
    saleEndsAt: '2027-02-03T22:00:00.000Z',
  });
});
