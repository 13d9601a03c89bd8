// Input at the limits, and far beyond them.
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { picture } from '../../src/server/testing/pictures.ts';

export const MEGABYTE = 2 ** 20;
const FLOOD_MEGABYTES = 4096;

function* chunksOfFlood(opening) {
  yield Buffer.from(opening);
  const chunk = Buffer.alloc(MEGABYTE, 'x');
  for (let count = 0; count < FLOOD_MEGABYTES; count += 1) yield chunk;
}

/**
 * Sends 4 GB that start with `opening`, once with a content length and once without. Each stops when it is answered.
 */
export function floods(person, route, type, opening) {
  const length = Buffer.byteLength(opening) + FLOOD_MEGABYTES * MEGABYTE;
  return [{ 'content-length': length }, { 'transfer-encoding': 'chunked' }].map(
    (headers) => () => person.send(route, Readable.from(chunksOfFlood(opening)), { ...headers, 'content-type': type }),
  );
}

/** As one part of a form: a file, or else a text. */
export function formFloods(person, route, name, isFile) {
  const part = `--b\r\nContent-Disposition: form-data; name="${name}"${isFile ? '; filename="a"' : ''}\r\n\r\n`;
  return floods(person, route, 'multipart/form-data; boundary=b', part);
}

/** One colour, 8,160 by 6,120, made with libheif. */
export const largestHeic = readFileSync(new URL('50-megapixels.heic', import.meta.url));

export function heicClaiming(side) {
  const heic = Buffer.from(largestHeic);
  for (const offset of [8, 12]) heic.writeUInt32BE(side, heic.indexOf('ispe') + offset);
  return heic;
}

export async function pngClaiming(side) {
  const png = await picture().png().toBuffer();
  for (const offset of [16, 20]) png.writeUInt32BE(side, offset);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

const HEADER = ['sku', 'name', 'category', 'price', 'stock', 'description'];

function* catalogueRows(count, descriptionBytes) {
  yield HEADER;
  const description = 'Half an inch of brass. '.repeat(200).slice(0, descriptionBytes);
  for (let row = 0; row < count; row += 1) yield [`S${row}`, `محبس ${row}`, `قسم ${row % 40}`, 10, 5, description];
}

export function csvOf(count, descriptionBytes) {
  return Buffer.from(Array.from(catalogueRows(count, descriptionBytes), (row) => row.join()).join('\n'));
}

const toCell = (value, column, row) =>
  typeof value === 'number'
    ? `<c r="${'ABCDEF'[column]}${row}"><v>${value}</v></c>`
    : `<c r="${'ABCDEF'[column]}${row}" t="inlineStr"><is><t>${value}</t></is></c>`;

/** Gives its size unzipped too. */
export async function workbookOf(count, descriptionBytes) {
  const parts = unzipSync(await writeWorkbook([HEADER]).toBuffer());
  const [before, after] = Buffer.from(parts['xl/worksheets/sheet1.xml'])
    .toString()
    .split(/<row.*<\/row>/s);
  const rows = Array.from(catalogueRows(count, descriptionBytes), (cells, at) =>
    Buffer.from(`<row r="${at + 1}">${cells.map((value, column) => toCell(value, column, at + 1)).join('')}</row>`),
  );
  const sheet = Buffer.concat([strToU8(before), ...rows, strToU8(after)]);
  const zipped = zipSync({ ...parts, 'xl/worksheets/sheet1.xml': sheet }, { level: 1 });
  return { content: Buffer.from(zipped), unzippedBytes: sheet.length };
}
