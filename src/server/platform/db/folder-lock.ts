import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { OperatorError } from '../operator-error.ts';

// Pinned exactly: 1.6 crashes Node 20. It ships no types.
const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as { tryLock: (fd: number) => boolean };

/**
 * Two processes on one embedded database corrupt it silently. This takes an operating-system lock, which is released
 * however the process ends. Returns the function that unlocks it.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const fd = openSync(join(folder, 'lock'), 'a+');
  if (tryLock(fd)) return () => closeSync(fd);
  closeSync(fd);
  throw new OperatorError(`Another taamol process is using ${folder}. Stop it, then try again.`);
}
