import { stat } from 'node:fs/promises';
import { sql } from 'kysely';
import { openInbox } from '../demo/inbox.ts';
import { createLedgerTables } from '../demo/paymob/ledger.ts';
import type { Db } from '../platform/db/database.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { restoreStore } from '../restore.ts';
import { describeContents } from './backup.ts';
import { open, readSettings } from './open.ts';

export async function restoreCommand(file: string, { demo }: { demo: boolean }): Promise<void> {
  const { config, log } = readSettings(demo);
  // The archive is read twice, so it cannot be a pipe.
  const found = await stat(file).catch((error: Error) => error);
  if (found instanceof Error || !found.isFile()) {
    throw new OperatorError(
      `${file} cannot be read: ${found instanceof Error ? found.message : 'it is not an ordinary file'}`,
    );
  }

  const restored = await restoreStore(config, file, log, demo ? addDemoTables : undefined);
  console.log(`Restored ${describeContents(restored)}, as they were at ${restored.takenAt}.`);
  for (const what of restored.leftOut) console.log(`Warning: ${what} is not Taamol's, and was left out.`);

  // Opening the store migrates it. Without `analyze`, the query planner would take every table to be empty.
  const store = await open(config, log);
  await sql`analyze`.execute(store.db).finally(() => store.engine.end());
}

async function addDemoTables(tx: Db): Promise<void> {
  await openInbox(tx);
  await createLedgerTables(tx);
}
