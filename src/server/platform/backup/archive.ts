// A backup is a gzipped tar, which ordinary tools can open. Its last entry is a signature of all the others.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { isSame, type Keys } from '../keys.ts';
import { OperatorError } from '../operator-error.ts';

export interface Entry {
  name: string;
  content: Buffer;
}

const SIGNATURE = 'signature';
/** Each entry is read into memory whole. A real one is a file or a batch of rows, and is far smaller than this. */
const MOST_ENTRY_BYTES = 128 * 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;

export function damaged(): OperatorError {
  return new OperatorError("The archive is cut off, damaged or altered, or is no backup of Taamol's.");
}

function createSigner(keys: Keys) {
  const hash = createHash('sha256');
  return {
    add: ({ name, content }: Entry) => hash.update(JSON.stringify([name, content.length])).update(content),
    sign: () => keys.sign('backup', hash.digest('hex')),
  };
}

/** `add` waits while the output is slow to take data. The output is left open. */
export async function writeArchive(
  output: Writable,
  keys: Keys,
  fill: (add: (entry: Entry) => Promise<void>) => Promise<void>,
): Promise<void> {
  const pack = tar.pack();
  const signer = createSigner(keys);

  const put = ({ name, content }: Entry) =>
    new Promise<void>((resolve, reject) => {
      pack.entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()));
    });

  async function fillAndSign(): Promise<void> {
    await fill(async (entry) => {
      if (entry.content.length > MOST_ENTRY_BYTES) throw new OperatorError(`${entry.name} is too large to back up.`);
      signer.add(entry);
      await put(entry);
    });
    await put({ name: SIGNATURE, content: Buffer.from(signer.sign()) });
    pack.finalize();
  }

  const filling = fillAndSign().catch((error: Error) => pack.destroy(error));
  // If filling or writing fails, the other stops too. The error is thrown only after `fill` has cleaned up.
  await pipeline(pack, createGzip({ chunkSize: CHUNK_BYTES }), output, { end: false }).finally(() => filling);
}

/** Checks the signature only after the last entry, so no entry can be trusted until the loop has ended. */
export async function* readArchive(file: string, keys: Keys): AsyncGenerator<Entry> {
  const signer = createSigner(keys);
  let signature: string | undefined;
  for await (const entry of readEntries(file)) {
    if (signature !== undefined) throw damaged();
    if (entry.name === SIGNATURE) {
      signature = entry.content.toString();
    } else {
      signer.add(entry);
      yield entry;
    }
  }
  if (!isSame(signature ?? '', signer.sign())) throw damaged();
}

async function* readEntries(file: string): AsyncGenerator<Entry> {
  const extract = tar.extract();
  const source = createReadStream(file, { highWaterMark: CHUNK_BYTES });
  // A failure here is also thrown by `extract`, in the loop below.
  pipeline(source, createGunzip({ chunkSize: CHUNK_BYTES }), extract).catch(() => undefined);
  try {
    for await (const entry of extract) {
      const { name, size } = entry.header;
      if (size > MOST_ENTRY_BYTES) throw damaged();
      yield { name, content: await buffer(entry) };
    }
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new OperatorError(`${file} cannot be read: ${message}`) : damaged();
  }
}
