import { CamelCasePlugin, Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type { Engine } from './engine.ts';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

export function createDb(engine: Engine): Db {
  // Kysely's pool type also describes cursors, which it uses only for streaming, and we never stream.
  const pool = engine as unknown as PostgresPool;
  return new Kysely({ dialect: new PostgresDialect({ pool }), plugins: [new CamelCasePlugin()] });
}
