import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Paths are made by our code from random keys, never from a user's file name. */
export interface FileStore {
  write(path: string, content: Uint8Array): Promise<void>;
  read(path: string): Promise<Buffer | null>;
  remove(path: string): Promise<void>;
}

export function folderStore(root: string): FileStore {
  return {
    async write(path, content) {
      const file = join(root, path);
      const draft = `${file}.${randomUUID()}.new`;
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      try {
        await writeFile(draft, content, { flush: true });
        await rename(draft, file);
      } finally {
        await rm(draft, { force: true });
      }
    },
    read: (path) =>
      readFile(join(root, path)).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return null;
        throw error;
      }),
    remove: (path) => rm(join(root, path), { force: true }),
  };
}
