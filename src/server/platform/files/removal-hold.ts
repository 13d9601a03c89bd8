// A backup copies the rows and then the files. Until it is done, no file that those rows may name is removed.
// The hold is a counter's row, which every process sees, and which runs out if the backup is killed.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Db } from '../db/database.ts';
import { OperatorError } from '../operator-error.ts';

const PREFIX = 'hold-files ';
const RENEW_EVERY = MINUTE;
const now = sql<Date>`now()`;
const nextEnd = sql<Date>`now() + interval '5 minutes'`;

export async function holdingRemovals(db: Db, work: () => Promise<void>): Promise<void> {
  const key = PREFIX + randomUUID();
  await db.insertInto('counters').values({ key, count: 0, resetsAt: nextEnd }).execute();
  // One that has run out stays so, which is how the last renewal speaks for the whole time.
  const renew = () =>
    db
      .updateTable('counters')
      .set({ resetsAt: nextEnd })
      .where('key', '=', key)
      .where('resetsAt', '>', now)
      .returning('key')
      .executeTakeFirst();

  const timer = setInterval(() => void renew().catch(() => undefined), RENEW_EVERY);
  try {
    await work();
    if (!(await renew())) throw new OperatorError('The backup stalled, and files may have gone meanwhile. Try again.');
  } finally {
    clearInterval(timer);
    await db.deleteFrom('counters').where('key', '=', key).execute();
  }
}

export async function areRemovalsHeld(db: Db): Promise<boolean> {
  const holds = db.selectFrom('counters').select('key').where('key', 'like', `${PREFIX}%`);
  return (await holds.where('resetsAt', '>', now).executeTakeFirst()) !== undefined;
}

/** A backup's rows include its own hold. */
export async function dropRemovalHolds(db: Db): Promise<void> {
  await db.deleteFrom('counters').where('key', 'like', `${PREFIX}%`).execute();
}
