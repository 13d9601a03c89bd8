import { randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readCatalogue } from './read-catalogue.ts';

const read = (content) => readCatalogue(Buffer.from(content), 'en');
const itemsOf = async (content) => (await read(content)).items.map(({ row: _row, ...item }) => item);

const lines = ['sku,name,category,price,stock', 'A-1,شنيور,عدد,1250.5,10', 'B-2,"ماسورة 2"" بيضا",سباكة,350,0'];
const clean = lines.join('\n');
const expected = [
  { sku: 'A-1', nameAr: 'شنيور', category: 'عدد', costPrice: 1250.5, stock: 10 },
  { sku: 'B-2', nameAr: 'ماسورة 2" بيضا', category: 'سباكة', costPrice: 350, stock: 0 },
];

const bytes = Array.from({ length: 256 }, (_, byte) => byte);
const windows1256 = new TextDecoder('windows-1256').decode(Uint8Array.from(bytes));

test.each([
  ['a byte-order mark', `\ufeff${clean}`],
  ['UTF-16 with tabs, as Excel saves Unicode text', Buffer.from(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(clean, 'utf16le').swap16()],
  ['Windows-1256', clean.split('').map((letter) => windows1256.indexOf(letter))],
  ['semicolons and decimal commas', clean.replaceAll(',', ';').replace('.', ',')],
  ["Excel's sep line", `sep=;\r\n${clean.replaceAll(',', ';')}`],
  ['a title with commas over semicolons', `Prices, March, 2027, by sku\n\n${clean.replaceAll(',', ';')}`],
  ['empty rows and mixed line ends', `${lines[0]}\r\n,,,,\n${lines[1]}\r\r\n${lines[2]}\n\n`],
  ['a header in any case, with spaces', clean.replace(lines[0], ' SKU , Name,CATEGORY,Price (EGP),Qty')],
  ['an Arabic header', clean.replace(lines[0], 'كود الصنف,إسم المنتج,القسم,السعر بالجنيه,الكميه')],
  ['one header of WooCommerce', clean.replace('price', 'Regular price')],
  ['a row again, in another case', `${clean}\n${lines[1].toLowerCase()}`],
  ['the header again', [lines[0], lines[1], lines[0], lines[2]].join('\n')],
  ['a row of totals', `${clean}\nالإجمالي,,,1600.5 جنيه,10`],
  ['a stray zero byte', clean.replace('شنيور', 'شني\0ور')],
  ['a comma after every row', `${lines[0]}\n${lines[1]},\n${lines[2]},`],
  ['an inch mark with no quoting', clean.replace('"ماسورة 2"" بيضا"', 'ماسورة 2" بيضا')],
  ['grouped thousands', clean.replace('1250.5', '"1,250.50"')],
  ['dots for thousands', clean.replace('1250.5', '"1.250,50"')],
  ['Arabic digits', clean.replace('1250.5,10', '١٢٥٠٫٥,١٠').replace('A-1', 'A-١')],
  ['a currency and a unit', clean.replace('350', '350 جنيه').replace(',10', ',10 قطع')],
])('%s reads as the clean file does', async (_name, content) => {
  expect(await itemsOf(content)).toEqual(expected);
});

test('one bad byte in UTF-8 spoils only its own row', async () => {
  const { items, problems } = await read(
    Buffer.concat([Buffer.from(`${clean}\nC,كوع 90`), Buffer.from('\xb0,c,5,1', 'latin1')]),
  );
  expect(items).toMatchObject(expected);
  expect(problems).toEqual([{ row: 4, message: expect.stringContaining('were lost in saving') }]);
});

test("a column that another shop's export lacks changes nothing", async () => {
  expect(await itemsOf('Type,SKU,Name,Regular price\nsimple,A,x,100')).toEqual([
    { sku: 'A', nameAr: 'x', costPrice: 100 },
  ]);
  expect((await itemsOf('Handle,Title,Variant Price\na,x,100'))[0].isListed).toBeUndefined();
});

test('a workbook is read from the sheet that has the header, with its numbers as numbers', async () => {
  const data = [
    ['قائمة الأسعار'],
    [],
    lines[0].split(','),
    ['A-1', 'شنيور', 'عدد', 1250.4999999999998, 10],
    [7, 'مفك', 'عدد', 1.25, { value: new Date(0), format: 'dd/mm/yyyy' }],
  ];
  const { items, problems } = await read(
    await writeWorkbook([
      { sheet: 'notes', data: [['hello']] },
      { sheet: 'list', data },
    ]).toBuffer(),
  );
  expect(items).toEqual([{ ...expected[0], row: 4 }]);
  expect(problems).toEqual([{ row: 5, message: expect.stringContaining('Excel has turned this into "1970-01-01"') }]);
});

test.each([
  ['A,x,c,1.250,1,', 'could mean 1.25 or 1250'],
  ['A,x,c,"1,250",1,\nB,x,c,"12,50",1,', 'could mean 1.25 or 1250'],
  ['A,x,c,١٫٢٥٠,1,', 'could mean 1.25 or 1250'],
  ['A,x,c,10,1.000,', 'could mean 1 or 1000'],
  ['A,x,c,10,1,0.1', 'could mean 10% or 0.1%'],
  ['A,x,c,$10,1,', '"price": "$10" is not a number'],
  ['A,x,c,0,1,', 'is not a price'],
  ['A,x,c,10,-3,', 'not a number from 0'],
  ['A,x,c,10,2.5555,', 'three decimals at most'],
  ['A,x,c,1,250.50,1,\nB,x,c,5,1,', 'more cells than the header'],
  [',x,c,10,1,', '"sku" is empty'],
  ['6.22E+12,x,c,10,1,', 'Excel has turned'],
  ['A,????? 18,c,10,1,', 'were lost in saving'],
  ['A,x,c,10,1,\na,x,c,12,1,', 'is also in row 3'],
])('%j is a problem in its row: %s', async (rows, message) => {
  const { items, problems } = await read(`sku,name,category,price,stock,discount\n${rows}`);
  expect(problems[0]).toEqual({ row: 2, message: expect.stringContaining(message) });
  expect(items.filter(({ row }) => row === 2)).toEqual([]);
});

test.each([
  ['an empty file', '', 'import.noHeader'],
  ['a table with no SKUs', 'name,price\nx,1', 'import.noHeader'],
  ['two price columns', 'sku,price,السعر\nA,1,2', 'import.repeatedColumn'],
  ['a quote that never closes', `${clean}\nC,"x,c,1,1\nD,y,c,1,1`, 'import.openQuote'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'import.oldExcel'],
  ['a zip that is no workbook', zipSync({ 'a.txt': Buffer.from('a') }), 'import.unreadable'],
  [
    'a zip that says it unpacks to 400 MB',
    withDeclaredSize(zipSync({ 'a.xml': randomBytes(500_000) }), 400 * 2 ** 20),
    'import.tooLarge',
  ],
  ['200,001 rows', `sku,stock\n${'a,1\n'.repeat(200_001)}`, 'import.tooManyRows'],
])('%s is refused as a whole', async (_name, content, code) => {
  await expect(read(content)).rejects.toMatchObject({ code });
});

function withDeclaredSize(zip, size) {
  const content = Buffer.from(zip);
  content.writeUInt32LE(size, content.lastIndexOf('PK\x01\x02') + 24);
  return content;
}

describe("other shops' exports", () => {
  test("WooCommerce: a variation takes its parent's category, and a sale price is kept to the piastre", async () => {
    const { format, items, skipped, problems } = await read(
      [
        'ID,Type,SKU,Name,Published,Description,In stock?,Stock,Sale price,Regular price,Categories,Images,Parent',
        '9,variation,,Cable - Red,1,,1,4,500,750,,,id:7',
        '7,variable,cab,Cable,1,<p>Copper &amp; PVC</p>,1,,,,"Electrical > Cables, Offers",http://example.com/a.jpg,',
        '8,simple,tap,Tap,-1,,0,,,45,Plumbing,,',
      ].join('\n'),
    );
    expect([format, problems, skipped]).toEqual([
      'woocommerce',
      [],
      [{ row: 3, message: expect.stringContaining('parent') }],
    ]);
    expect(items).toMatchObject([
      { sku: 'woo-9', category: 'Cables', costPrice: 750, discount: 33.333, stock: 4, descriptionAr: 'Copper & PVC' },
      { sku: 'tap', category: 'Plumbing', costPrice: 45, discount: 0, stock: 0, isListed: false },
    ]);
  });

  test("Shopify: a variant takes its handle's title, and HTML becomes text", async () => {
    const { format, items, skipped } = await read(
      [
        'Handle,Title,Body (HTML),Type,Published,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price,Variant Compare At Price',
        'pot,Pot,<p>Clay</p><script>x()</script><p>Red</p>,Garden,TRUE,Small,,1,9.99,',
        'pot,,,,,Large,,3,15,20',
        'pot,,,,,,,,,',
        'hose,Hose,,Garden,false,Default Title,H-1,2,30,0.00',
      ].join('\n'),
    );
    expect([format, skipped.map(({ row }) => row)]).toEqual(['shopify', [4]]);
    expect(items).toMatchObject([
      { sku: 'pot-Small', nameAr: 'Pot - Small', costPrice: 9.99, descriptionAr: 'Clay\n\nRed' },
      {
        sku: 'pot-Large',
        nameAr: 'Pot - Large',
        category: 'Garden',
        costPrice: 20,
        discount: 25,
        stock: 3,
        isListed: true,
      },
      { sku: 'H-1', nameAr: 'Hose', costPrice: 30, isListed: false },
    ]);
  });
});
