import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import { hasRoom, openEmbeddedDatabase } from './embedded-database.ts';
import type { Connection, Engine } from './engine.ts';
import { lockFolder } from './folder-lock.ts';
import { createTurns } from './turns.ts';

const UPKEEP_EVERY = 10 * MINUTE;
const LONGEST_WAIT = MINUTE;

export async function openEmbeddedEngine(dataDir: string, log: Logger): Promise<Engine> {
  const folder = join(dataDir, 'postgres');
  const unlock = lockFolder(dataDir);
  let pglite = await openEmbeddedDatabase(folder).catch((error: unknown) => {
    unlock();
    throw error;
  });
  const takeTurn = createTurns(LONGEST_WAIT);
  const listeners: Parameters<Engine['listen']>[] = [];

  /** Reopens the database after a failure. While the disk is still full, this throws that error to each caller. */
  async function reopen(): Promise<void> {
    const { failure } = pglite;
    pglite = await openEmbeddedDatabase(folder);
    log.warn({ err: failure }, 'The embedded database had stopped, and has been opened again');
    for (const [channel, onNotice, onResumed] of listeners) {
      await pglite.listen(channel, onNotice);
      onResumed?.();
    }
  }

  /** There is one connection, so callers take turns: otherwise one's rollback would undo another's insert. */
  async function connect(): Promise<Connection> {
    const release = await takeTurn();
    try {
      // Queries run on the main thread. Without this, a busy queue would starve timers and sockets.
      await setImmediate();
      if (pglite.failure) await reopen();
    } catch (error) {
      release();
      throw error;
    }
    return {
      release,
      async query(text, parameters = []) {
        const result =
          parameters.length > 0 ? await pglite.query(text, [...parameters]) : (await pglite.exec(text)).at(-1);
        // PGlite does not name the command. Kysely reads the row count only for a write, so every query is called one.
        return { rows: result?.rows ?? [], rowCount: result?.affectedRows ?? 0, command: 'UPDATE' };
      },
    };
  }

  async function alone(work: () => Promise<unknown>): Promise<void> {
    const connection = await connect();
    await work().finally(() => connection.release());
  }

  // PGlite has no autovacuum and no checkpointer.
  const upkeep = setInterval(() => {
    alone(async () => {
      // On a full disk a checkpoint would stop the database. Without one, it can still be read.
      if (hasRoom(folder)) await pglite.exec('vacuum analyze').then(() => pglite.exec('checkpoint'));
    }).catch((error: unknown) => log.error({ err: error }, 'Database upkeep failed'));
  }, UPKEEP_EVERY).unref();

  return {
    connect,
    listen: (channel, onNotice, onResumed) =>
      alone(async () => {
        await pglite.listen(channel, onNotice);
        listeners.push([channel, onNotice, onResumed]);
      }),
    async end() {
      clearInterval(upkeep);
      const release = await takeTurn();
      try {
        if (pglite.failure || !hasRoom(folder)) pglite.abandon();
        else await pglite.close();
      } finally {
        release();
        unlock();
      }
    },
  };
}
