import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { Refusal } from '../../../../platform/refusal.ts';
import { hasTooManyRows } from './count-csv-rows.ts';
import type { FindHeader, MostRows, Table } from './table.ts';

const DELIMITERS = [',', ';', '\t', '؛', '،', '|'];
const SAMPLE_LENGTH = 2 ** 20;
const CHUNK_BYTES = 64 * 1024;

// Relaxed quotes let «ماسورة 2"» through, as Excel does.
const forgiving = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };

/** Tries UTF-16 (by its byte-order mark or zero bytes), then UTF-8, then Windows-1256, which Arabic Windows saves. */
function decode(content: Uint8Array): string {
  const start = Buffer.from(content.subarray(0, 1024));
  const mark = start.toString('hex', 0, 2);
  // In UTF-16 every comma and digit has a zero byte. One or two zero bytes are taken as stray damage.
  const hasZeros = start.filter((byte) => byte === 0).length > 2;
  if (mark === 'fffe' || mark === 'feff' || hasZeros) {
    const isBigEndian = mark === 'feff' || (mark !== 'fffe' && start.indexOf(0) % 2 === 0);
    return new TextDecoder(isBigEndian ? 'utf-16be' : 'utf-16le').decode(content);
  }
  const text = new TextDecoder().decode(content);
  if (!text.includes('\uFFFD')) return text;
  // A few bad bytes among valid Arabic letters mean damaged UTF-8, which is reported later for each cell.
  const [bad, good] = [/\uFFFD/g, /[\u0600-\u06FF]/g].map(
    (letters) => text.slice(0, SAMPLE_LENGTH).split(letters).length,
  );
  return (good ?? 0) > (bad ?? 0) ? text : new TextDecoder('windows-1256').decode(content);
}

/**
 * Uses the first delimiter that yields a header. Counting delimiters would be misled by a title line or by decimal
 * commas.
 */
export async function readCsv<Header>(
  content: Uint8Array,
  findHeader: FindHeader<Header>,
  mostRows: MostRows,
): Promise<Table<Header> | undefined> {
  // Excel hides a `sep=;` line, so it must not count in the row numbers.
  const decoded = decode(content).replace(/^"?sep=."?(\r\n|\n|\r)/i, '');
  const sample = Buffer.from(decoded.slice(0, CHUNK_BYTES)).subarray(0, CHUNK_BYTES);

  for (const delimiter of DELIMITERS) {
    const options = { ...forgiving, delimiter, ltrim: delimiter !== '\t' };
    const header = findHeader(parseAtOnce(sample, { ...options, skip_records_with_error: true }));
    if (!header) continue;
    if (hasTooManyRows(decoded, delimiter, mostRows)) throw new Refusal('import.tooManyRows');
    return { header, rows: await parseInTurns(Buffer.from(decoded), options, mostRows.withEmpty) };
  }
  return undefined;
}

/** Lets other work run between chunks. */
async function parseInTurns(text: Buffer, options: object, mostRows: number): Promise<string[][]> {
  const rows: string[][] = [];
  const parser = parse({ ...options, on_record: (row: string[]) => void rows.push(row) });
  const failure = new Promise<Error | undefined>((resolve) => parser.on('error', resolve).on('end', resolve).resume());

  for (let start = 0; start < text.length && rows.length <= mostRows; start += CHUNK_BYTES) {
    parser.write(text.subarray(start, start + CHUNK_BYTES));
    await setImmediate();
  }
  if (rows.length > mostRows) throw new Refusal('import.tooManyRows');
  parser.end();

  const error = await failure;
  if (!error) return rows;
  const isOpenQuote = error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED';
  throw new Refusal(isOpenQuote ? 'import.openQuote' : 'import.unreadable', { values: { row: rows.length + 1 } });
}
