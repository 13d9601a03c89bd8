import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Db } from '../db/database.ts';

/** The files are no part of readiness: every process would fail together, and most of the site works without them. */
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
