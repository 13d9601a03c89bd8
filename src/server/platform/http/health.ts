import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Db } from '../db/database.ts';

/**
 * Readiness ignores the file store: an outage there would fail every process at once, and most of the site works
 * without it.
 */
export function serveHealth(app: FastifyInstance, db: Db, isRetiring: () => boolean): void {
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', (_request, reply) => {
    if (isRetiring()) return reply.status(503).send({ status: 'stopping' });
    return sql`select 1`.execute(db).then(
      () => ({ status: 'ok' }),
      () => reply.status(503).send({ status: 'database unavailable' }),
    );
  });
}
