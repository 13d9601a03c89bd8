import { createInflateRaw } from 'node:zlib';
import { limits } from '../../../contract/rules/limits.ts';

const SHEET = /^xl\/worksheets\/[^/]+\.xml$/i;
/** The end of a row, or of a cell's value. */
const ENDS = /<\/(?:\w+:)?(?:(row)|v|is)>/g;

/** By the directory at the zip's end. */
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
 * Whether a sheet has more rows with a value than this. It keeps none of them: reading a million takes gigabytes.
 * A file that it cannot follow, or that unzips to too much, is for the full reader to judge.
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
        // A tag that is split between two chunks goes uncounted, which errs on the side of reading.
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
