import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, statfsSync } from 'node:fs';
import { appendFile, chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { newFolder } from './store.ts';

const MEGABYTE = 2 ** 20;

/** A file system of its own, in memory, which the drill can fill. */
export async function smallDisk({ skip }, megabytes) {
  const folder = await newFolder();
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]);
  skip(status !== 0, 'It needs to mount a tmpfs, which takes root on Linux.');
  onTestFinished(() => void execFileSync('umount', ['--lazy', folder]));
  // PostgreSQL runs as another user.
  await chmod(folder, 0o755);

  const ballast = join(folder, 'ballast');
  return {
    folder,
    async fill(megabytesLeft = 0) {
      const { bavail, bsize } = statfsSync(folder);
      await appendFile(ballast, Buffer.alloc(bavail * bsize - megabytesLeft * MEGABYTE)).catch((error) => {
        // The site is writing too.
        if (error.code !== 'ENOSPC') throw error;
      });
    },
    makeRoom: () => rmSync(ballast),
  };
}
