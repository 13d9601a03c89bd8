import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { hasTooManyRows } from './count-csv-rows.ts';
import { hasTooLongASheet } from './count-workbook-rows.ts';

test('the quick count of CSV finds the rows that the parser does', () => {
  const cell = fc.constantFrom('', ' ', '""', 'a', 'ماسورة 2"', '"a\nb"', ' "a\r\n""b"";\n"');
  const row = fc.tuple(fc.array(cell, { minLength: 2, maxLength: 4 }), fc.constantFrom('\n', '\r\n', '\r'));
  const options = { delimiter: ';', ltrim: true, relax_quotes: true, relax_column_count: true };

  const agrees = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    const text = rows.map(([cells, end]) => cells.join(';') + end).join('');
    const parsed = parse(text, { ...options, record_delimiter: ['\r\n', '\n', '\r'] });
    const [filled, withEmpty] = [parsed.filter((cells) => cells.some(Boolean)).length, parsed.length];
    expect([
      hasTooManyRows(text, ';', { filled, withEmpty }),
      hasTooManyRows(text, ';', { filled: filled - 1, withEmpty }),
      hasTooManyRows(text, ';', { filled, withEmpty: withEmpty - 1 }),
    ]).toEqual([false, true, true]);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

test("the quick count of a workbook takes each sheet's rows that have a value", async () => {
  const onlyFormatted = [{ value: null, backgroundColor: '#ffff00' }];
  const workbook = await writeWorkbook([
    { sheet: 'notes', data: [['a'], ['b']] },
    { sheet: 'list', data: [['sku', 'price'], [], [1], onlyFormatted, onlyFormatted, ['c', 2]] },
  ]).toBuffer();
  expect([await hasTooLongASheet(workbook, 3), await hasTooLongASheet(workbook, 2)]).toEqual([false, true]);
  expect(await hasTooLongASheet(workbook.subarray(0, 500), 2)).toBe(false);
});
