import { createInflateRaw } from 'node:zlib';
import { limits } from '../../../../../contract/rules/limits.ts';

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/i;
/** The end of a row, or of a cell's value. */
const ENDS = /<\/(?:\w+:)?(?:(row)|v|is)>/g;

/** Lists a zip's entries from its central directory. */
function readEntries(zip: Buffer) {
  const entries: { name: string; bytes: number; packed: Buffer }[] = [];
  let entry = zip.readUInt32LE(zip.lastIndexOf('PK\x05\x06') + 16);
  while (zip.toString('latin1', entry, entry + 4) === 'PK\x01\x02') {
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28);
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    entries.push({
      name: zip.toString('latin1', entry + 46, nameEnd),
      bytes: zip.readUInt32LE(entry + 24),
      packed: zip.subarray(start, start + zip.readUInt32LE(entry + 20)),
    });
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
  return entries;
}

/**
 * Whether any sheet has more than `mostRows` rows with a value. It only counts them, since reading a million rows takes
 * gigabytes. It returns false for a file that is malformed or unzips to too much, and the full reader refuses that.
 */
export async function hasTooLongASheet(content: Uint8Array, mostRows: number): Promise<boolean> {
  let room = limits.catalogueUnzippedBytes;
  try {
    const entries = readEntries(Buffer.from(content.buffer, content.byteOffset, content.length));
    if (entries.reduce((sum, { bytes }) => sum + bytes, 0) > room) return false;

    for (const { packed } of entries.filter(({ name }) => SHEET.test(name))) {
      let rows = 0;
      let isFilled = false;
      for await (const chunk of createInflateRaw({ chunkSize: 2 ** 20 }).end(packed) as AsyncIterable<Buffer>) {
        // A tag split between two chunks is not counted. A low count is safe: the file goes on to the full reader.
        for (const [, isRow] of chunk.toString('latin1').matchAll(ENDS)) {
          if (isRow && isFilled) rows += 1;
          isFilled = !isRow;
        }
        if (rows > mostRows) return true;
        if ((room -= chunk.length) < 0) return false;
      }
    }
    return false;
  } catch {
    return false;
  }
}
