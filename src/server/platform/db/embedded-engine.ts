import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import type { Logger } from 'pino';
import { MINUTE } from '../../../contract/cairo-time.ts';
import { durableStorage } from './durable-fs.ts';
import { type Connection, type Engine, parsers } from './engine.ts';
import { lockFolder } from './folder-lock.ts';
import { createTurns } from './turns.ts';

const UPKEEP_EVERY = 10 * MINUTE;
const LONGEST_WAIT = MINUTE;

export async function openEmbeddedEngine(dataDir: string, log: Logger): Promise<Engine> {
  const unlock = lockFolder(dataDir);
  const pglite = await openFolder(join(dataDir, 'postgres')).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const takeTurn = createTurns(LONGEST_WAIT);

  /** There is one connection, so callers take turns: otherwise one's rollback would undo another's insert. */
  async function connect(): Promise<Connection> {
    const release = await takeTurn();
    // Queries run on the main thread. Without this, a busy queue would starve timers and sockets.
    await setImmediate();
    return {
      release,
      async query(text, parameters = []) {
        const result =
          parameters.length > 0 ? await pglite.query(text, [...parameters]) : (await pglite.exec(text)).at(-1);
        // PGlite does not name the command, and Kysely reads the count only of those that write.
        return { rows: result?.rows ?? [], rowCount: result?.affectedRows ?? 0, command: 'UPDATE' };
      },
    };
  }

  async function alone(work: () => Promise<unknown>): Promise<void> {
    const release = await takeTurn();
    await work().finally(release);
  }

  // PGlite has no autovacuum and no checkpointer.
  const upkeep = setInterval(() => {
    alone(() => pglite.exec('vacuum analyze').then(() => pglite.exec('checkpoint'))).catch((error: unknown) =>
      log.error({ err: error }, 'Database upkeep failed'),
    );
  }, UPKEEP_EVERY).unref();

  return {
    connect,
    listen: (channel, onNotice) => alone(() => pglite.listen(channel, onNotice)),
    async end() {
      clearInterval(upkeep);
      await alone(() => pglite.close()).finally(unlock);
    },
  };
}

async function openFolder(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    // Made aside and then moved, so that a first start that is cut short leaves no half-made database.
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  return PGlite.create({ ...durableStorage(folder), parsers, extensions: { pg_trgm } });
}
