import { after, DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../platform/context.ts';
import { defineTask, type Task } from '../../platform/queue/task.ts';

/** How long an upload waits for the form or the message that it was meant for. */
const UNUSED_UPLOAD_LIFE = 7 * DAY;

interface Sweep {
  /** The task's name in the queue. */
  name: string;
  /** Deletes the rows of unused uploads that are older than `before`, and returns the keys of their files. */
  deleteUnused: (tx: Tx, before: Date) => Promise<{ key: string }[]>;
  files: { discard: (tx: Tx, keys: string[]) => Promise<void> };
}

/** An hourly task, for a kind of file that is uploaded ahead of its form and so may never be used. */
export function sweepUnused({ name, deleteUnused, files }: Sweep): Task {
  return defineTask({
    name,
    every: HOUR,
    run: ({ transaction }) =>
      transaction(async (tx) => {
        const deleted = await deleteUnused(tx, after(tx.now, -UNUSED_UPLOAD_LIFE));
        await files.discard(
          tx,
          deleted.map(({ key }) => key),
        );
      }),
  });
}
