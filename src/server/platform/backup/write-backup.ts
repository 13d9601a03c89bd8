import type { Writable } from 'node:stream';
import type { Runtime } from '../context.ts';
import { holdingRemovals } from '../files/removal-hold.ts';
import { writeArchive } from './archive.ts';
import { type Part, toEntry } from './contents.ts';
import { filesInFlight } from './in-flight.ts';
import { readSnapshot } from './snapshot.ts';

export interface Source extends Pick<Runtime, 'db' | 'files' | 'keys'> {
  isEmbedded: boolean;
}

/**
 * A file is written before its row, and removals wait, so the files include all that the rows name.
 * They may include a few that came later, which nothing names.
 */
export function writeBackup({ db, files, keys, isEmbedded }: Source, output: Writable): Promise<void> {
  return writeArchive(output, keys, (add) =>
    holdingRemovals(db, async () => {
      let serial = 0;
      const take = (part: Part) => add(toEntry(part, (serial += 1)));
      await readSnapshot(db, isEmbedded, take);

      // One that has gone since it was listed was on its way out before the snapshot, or never got its row.
      const reads = filesInFlight<{ path: string; content: Buffer | null }>(async ({ path, content }) => {
        if (content) await take({ kind: 'file', path, content });
      });
      for await (const path of files.list()) await reads.add(files.read(path).then((content) => ({ path, content })));
      await reads.finish();
    }),
  );
}
