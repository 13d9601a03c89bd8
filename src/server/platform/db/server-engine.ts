import pg from 'pg';
import type { Logger } from 'pino';
import { type Connection, DatabaseUnavailable, type Engine, parsers } from './engine.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const RELISTEN_MS = 1000;

export function openServerEngine(connectionString: string, log: Logger): Engine {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(parsers)) types.setTypeParser(Number(oid), parse);

  const options = { connectionString, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  const pool = new pg.Pool(options);
  const onLost = (error: Error) => log.warn({ err: error }, 'A database connection was lost');
  // The pool hears only of its idle clients. An unheard error on a busy one would end the process.
  pool.on('error', onLost).on('connect', (client) => client.on('error', onLost));

  const listeners = new Set<pg.Client>();
  let isEnded = false;

  async function listen(channel: string, onNotice: (payload: string) => void, onResumed?: () => void): Promise<void> {
    if (isEnded) return;
    // It only ever waits, so without keep-alives it would not notice a server that has vanished.
    const client = new pg.Client({ ...options, keepAlive: true, keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS });
    listeners.add(client);
    client.on('error', onLost).on('notification', ({ payload }) => onNotice(payload ?? ''));
    client.once('end', () => {
      listeners.delete(client);
      setTimeout(() => void listen(channel, onNotice, onResumed).then(onResumed).catch(onLost), RELISTEN_MS).unref();
    });
    await client.connect();
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
  }

  return {
    listen,
    async connect() {
      const client = await pool.connect().catch((cause: Error) => {
        throw new DatabaseUnavailable(cause.message, { cause });
      });
      return {
        query: (text, parameters) => query(client, text, parameters),
        release: () => client.release(),
      };
    },
    async end() {
      isEnded = true;
      await Promise.all([pool.end(), ...[...listeners].map((client) => client.end())]);
    },
  };
}

async function query(
  client: pg.PoolClient,
  text: string,
  parameters: readonly unknown[] = [],
): ReturnType<Connection['query']> {
  try {
    // A script gives a list of results.
    const last = [await client.query(text, [...parameters])].flat().at(-1);
    return { rows: last?.rows ?? [], rowCount: last?.rowCount ?? 0, command: last?.command ?? '' };
  } catch (error) {
    // Classes 08 and 57P are PostgreSQL's words for a lost connection and for shutting down.
    const isAway = !(error instanceof pg.DatabaseError) || /^(08|57P)/.test(error.code ?? '');
    throw isAway ? new DatabaseUnavailable((error as Error).message, { cause: error }) : error;
  }
}
