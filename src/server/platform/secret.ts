import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomToken } from './keys.ts';

/** The secret in the data folder, made on first use. Call it only while holding the folder's lock. */
export async function readOrMakeSecret(dataDir: string): Promise<{ secret: string; newFile?: string }> {
  const file = join(dataDir, 'secret.key');
  try {
    return { secret: (await readFile(file, 'utf8')).trim() };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const secret = randomToken();
  await writeFile(`${file}.new`, `${secret}\n`, { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
  return { secret, newFile: file };
}
