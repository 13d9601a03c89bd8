import pg from 'pg';
import type { Logger } from 'pino';
import { type Connection, DatabaseUnavailable, type Engine, parsers } from './engine.ts';
import { createStatementNames } from './statement-names.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const RELISTEN_MS = 1000;
const LONE_SELECT = /^select [^;]*$/;
/** PostgreSQL's answer to a named statement whose columns have changed since it was prepared. */
const FEATURE_NOT_SUPPORTED = '0A000';

export function openServerEngine(connectionString: string, log: Logger): Engine {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(parsers)) types.setTypeParser(Number(oid), parse);

  const options = { connectionString, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  const pool = new pg.Pool(options);
  const onLost = (error: Error) => log.warn({ err: error }, 'A database connection was lost');
  // The pool reports errors only for idle clients. An error on a busy client with no listener would crash the process.
  pool.on('error', onLost).on('connect', (client) => client.on('error', onLost));

  const nameOf = createStatementNames();
  const listeners = new Set<pg.Client>();
  let isEnded = false;

  async function listen(channel: string, onNotice: (payload: string) => void, onResumed?: () => void): Promise<void> {
    if (isEnded) return;
    // This connection never sends, so without keep-alives it would not notice that the server has gone.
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
      return toConnection(client, nameOf);
    },
    async end() {
      isEnded = true;
      await Promise.all([pool.end(), ...[...listeners].map((client) => client.end())]);
    },
  };
}

function toConnection(client: pg.PoolClient, nameOf: (text: string) => string | undefined): Connection {
  let isStale = false;
  return {
    async query(text, parameters = []) {
      // Text without parameters may be a script of several statements, which cannot be prepared and returns a list of
      // results.
      const name = parameters.length > 0 || LONE_SELECT.test(text) ? nameOf(text) : undefined;
      try {
        const results: pg.QueryResult | pg.QueryResult[] = await client.query({ name, text }, [...parameters]);
        const last: pg.QueryResult | undefined = Array.isArray(results) ? results.at(-1) : results;
        return { rows: last?.rows ?? [], rowCount: last?.rowCount ?? 0, command: last?.command ?? '' };
      } catch (error) {
        const code = error instanceof pg.DatabaseError ? (error.code ?? '') : undefined;
        const hasChanged = name !== undefined && code === FEATURE_NOT_SUPPORTED;
        isStale ||= hasChanged;
        // Error classes 08 and 57P mean a lost connection and a server that is shutting down.
        const isAway = code === undefined || /^(08|57P)/.test(code);
        throw isAway || hasChanged ? new DatabaseUnavailable((error as Error).message, { cause: error }) : error;
      }
    },
    release: () => client.release(isStale),
  };
}
