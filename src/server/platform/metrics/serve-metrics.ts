import Fastify, { type FastifyInstance } from 'fastify';
import type { Db } from '../db/database.ts';
import type { Hub } from '../hub/hub.ts';
import { OperatorError } from '../operator-error.ts';
import { measure } from './metrics.ts';

/**
 * Serves the metrics until the app closes, and returns their address. They have a port of their own, so that a mistake
 * in a proxy's rules cannot make them public.
 */
export async function serveMetrics(app: FastifyInstance, db: Db, hub: Hub, at: { host: string; port: number }) {
  const scrape = measure(app, db, hub);
  const server = Fastify({ forceCloseConnections: true }).get('/metrics', async (_request, reply) => {
    const { type, text } = await scrape();
    return reply.type(type).send(text);
  });
  const address = await server.listen(at).catch((error: Error) => {
    throw new OperatorError(`TAAMOL_METRICS_HOST and TAAMOL_METRICS_PORT cannot be used: ${error.message}`);
  });
  app.addHook('onClose', () => server.close());
  return `${address}/metrics`;
}
