import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomToken } from './keys.ts';

const fileIn = (dataDir: string) => join(dataDir, 'secret.key');

export async function readSecret(dataDir: string): Promise<string | undefined> {
  try {
    return (await readFile(fileIn(dataDir), 'utf8')).trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** The secret in the data folder, made on first use. Call it only while holding the folder's lock. */
export async function readOrMakeSecret(dataDir: string): Promise<{ secret: string; newFile?: string }> {
  const found = await readSecret(dataDir);
  if (found !== undefined) return { secret: found };
  const file = fileIn(dataDir);
  const secret = randomToken();
  await writeFile(`${file}.new`, `${secret}\n`, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
  return { secret, newFile: file };
}
