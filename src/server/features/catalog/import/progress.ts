// Allows one import at a time, across processes. The row in `import_progress` is both the lock and the source of the
// console's progress bar.
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Context, Scope } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';

/** A row that has not been updated for this long was left by a process that died. */
const ABANDONED_AFTER = MINUTE;

export async function readProgress({ db, now }: Scope): Promise<{ done: number; total: number } | null> {
  const row = await db
    .selectFrom('importProgress')
    .select(['done', 'total'])
    .where('updatedAt', '>', after(now, -ABANDONED_AFTER))
    .executeTakeFirst();
  return row ?? null;
}

export async function withProgress(
  { db, clock }: Context,
  total: number,
  work: (report: (done: number) => Promise<unknown>) => Promise<void>,
): Promise<void> {
  await db.deleteFrom('importProgress').where('updatedAt', '<=', after(clock(), -ABANDONED_AFTER)).execute();
  await db
    .insertInto('importProgress')
    .values({ done: 0, total, updatedAt: clock() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('done')
    .executeTakeFirstOrThrow(() => new Refusal('import.underWay'));
  try {
    await work((done) => db.updateTable('importProgress').set({ done, updatedAt: clock() }).execute());
  } finally {
    await db.deleteFrom('importProgress').execute();
  }
}
