// A backup copies the rows and then the files, so no file may be removed until it is done. It places a hold on
// removals: a row in `counters`, which every process sees and which expires if the backup is killed.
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
  // An expired hold cannot be renewed. So if the last renewal succeeds, the hold was in place the whole time.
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

/** Call this after a restore, since a backup contains the row of its own hold. */
export async function dropRemovalHolds(db: Db): Promise<void> {
  await db.deleteFrom('counters').where('key', 'like', `${PREFIX}%`).execute();
}
