import { limits } from '../../../../../contract/rules/limits.ts';
import { Refusal } from '../../../../platform/refusal.ts';
import { hasTooLongASheet } from './count-workbook-rows.ts';
import { readCsv } from './read-csv.ts';
import { readWorkbook } from './read-workbook.ts';
import type { FindHeader, MostRows, Table } from './table.ts';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

const mostRows: MostRows = {
  // With room for titles and repeated headers. The importer, which can tell those from products, applies the exact
  // limit.
  filled: limits.catalogueRows * 1.1,
  // A sheet can be this long, and Excel saves its empty rows too if they were ever formatted.
  withEmpty: 2 ** 20,
};

/** Detects a file's format from its content, and returns its first table that has the wanted header. */
export async function readTable<Header>(content: Uint8Array, findHeader: FindHeader<Header>): Promise<Table<Header>> {
  const signature = Buffer.from(content.subarray(0, 4)).toString('hex');
  if (signature === OLD_OFFICE) throw new Refusal('import.oldExcel');

  if (signature === ZIP) {
    if (await hasTooLongASheet(content, mostRows.filled)) throw new Refusal('import.tooManyRows');
    for (const rows of await readWorkbook(content)) {
      const header = findHeader(rows);
      if (header) return { header, rows };
    }
  } else {
    const table = await readCsv(content, findHeader, mostRows);
    if (table) return table;
  }
  throw new Refusal('import.noHeader');
}
