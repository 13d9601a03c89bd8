// Runs in a thread of its own, since a large workbook takes seconds. Plain JavaScript, as Node loads it directly.
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';

/** @type {{ content: Uint8Array, mostBytes: number, batchSize: number }} */
const { content, mostBytes, batchSize } = workerData;

/** The library reads an error such as #DIV/0! as a blank cell, which would keep the stored value unnoticed. */
function withErrorsAsText(/** @type {Uint8Array<ArrayBuffer>} */ part) {
  const xml = Buffer.from(part.buffer, part.byteOffset, part.length);
  if (!xml.includes(' t="e"')) return part;
  return Buffer.from(xml.toString('latin1').replace(/(<(?:\w+:)?c\b[^<>]*) t="e"/g, '$1 t="str"'), 'latin1');
}

/**
 * Repacks only the workbook's XML, uncompressed, or returns undefined if that is too large. It is a function so that
 * the intermediate copy can be garbage-collected.
 */
function repack() {
  // fflate never writes past the size that an entry declares, so an archive that lies about it gains nothing.
  let bytes = 0;
  const parts = unzipSync(content, {
    filter: ({ name, originalSize }) => (bytes += originalSize) <= mostBytes && /\.(xml|rels)$/i.test(name),
  });
  if (bytes > mostBytes) return undefined;
  for (const [name, part] of Object.entries(parts)) parts[name] = withErrorsAsText(part);
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}

const repacked = repack();
if (!repacked) {
  parentPort?.postMessage('tooLarge');
} else {
  const sheets = await readWorkbook(repacked);
  // One batch at a time, since the main thread is blocked while it receives a message.
  for (const [sheet, { data }] of sheets.entries()) {
    for (let start = 0; start < data.length; start += batchSize) {
      parentPort?.postMessage({ sheet, rows: data.slice(start, start + batchSize) });
      if (parentPort) await once(parentPort, 'message');
    }
  }
  parentPort?.postMessage('done');
}
