import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { OperatorError } from '../platform/operator-error.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Writes to a temporary file, and renames it to `name` only after it is on the disk and has passed the check. */
export async function writeWholeFile<Result>(
  name: string,
  write: (output: Writable) => Promise<void>,
  check: (draft: string) => Promise<Result>,
): Promise<Result> {
  const file = await realpath(name).catch(() => name);
  const cannot = (why: string) => new OperatorError(`${name} cannot be written: ${why}`);
  // The rename would replace a device such as /dev/null.
  if ((await stat(file).catch(() => undefined))?.isFile() === false) throw cannot('it is not an ordinary file');

  const draft = join(dirname(file), `.${basename(file)}.${randomUUID()}.part`);
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  await once(output, 'open').catch((error: Error) => Promise.reject(cannot(error.message)));

  const discard = () => rmSync(draft, { force: true });
  function giveUp(signal: string): void {
    discard();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.once(signal, giveUp);
  try {
    await Promise.all([finished(output), write(output).then(() => output.end())]);
    const result = await check(draft);
    await rename(draft, file);
    await syncFolder(dirname(file));
    return result;
  } finally {
    for (const signal of SIGNALS) process.off(signal, giveUp);
    output.destroy();
    discard();
  }
}

/** Makes the rename survive a power cut. Windows cannot sync a folder, and does not need to. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
