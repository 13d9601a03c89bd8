import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Db } from '../db/database.ts';
import type { Hub } from '../hub/hub.ts';

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];
/** Shorter than Prometheus's timeout, so that a hung database is reported as down and the scrape still succeeds. */
const DATABASE_PATIENCE_MS = 3000;

/** Starts measuring, and returns the function that answers a scrape. No label holds a value that a caller chose. */
export function measure(app: FastifyInstance, db: Db, hub: Hub): () => Promise<{ type: string; text: string }> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const calls = new Histogram({
    name: 'taamol_http_request_duration_seconds',
    help: "Calls to this process, by their route's pattern. The hub's long requests are left out",
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers,
  });
  app.addHook('onResponse', ({ method, routeOptions: { url = 'other' } }, { statusCode, elapsedTime }, done) => {
    const route = url.startsWith('/assets/') ? '/assets/*' : url;
    if (route !== hub.path || method !== 'GET')
      calls.observe({ method, route, status: statusCode }, elapsedTime / 1000);
    done();
  });

  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `taamol_${name}`, help, labelNames, registers });
  const connections = gauge('hub_connections', 'Live connections to this process');
  const isUp = gauge('database_up', 'Whether the database answered this scrape');
  const jobs = gauge('jobs', "The whole site's jobs that are waiting, running, to be tried again or given up", [
    'job',
    'state',
  ]);
  const delay = gauge('job_delay_seconds', 'How long the oldest job that is due has been waiting', ['job']);

  return async () => {
    const queues = await readQueues(db);
    connections.set(hub.connections.userIds().flatMap(hub.connections.of).length);
    isUp.set(queues ? 1 : 0);
    jobs.reset();
    delay.reset();
    for (const { job, overdue, ...counts } of queues ?? []) {
      for (const [state, count] of Object.entries(counts)) jobs.set({ job, state }, count);
      delay.set({ job }, overdue);
    }
    return { type: registry.contentType, text: await registry.metrics() };
  };
}

type Queue = { job: string } & Record<'waiting' | 'running' | 'retrying' | 'failed' | 'overdue', number>;

function readQueues(db: Db): Promise<Queue[] | undefined> {
  const query = sql<Queue>`
    select queue.name as job,
      count(*) filter (where state = 'created') as waiting, count(*) filter (where state = 'active') as running,
      count(*) filter (where state = 'retry') as retrying, count(*) filter (where state = 'failed') as failed,
      greatest(extract(epoch from now() - min(start_after) filter (where state < 'active')), 0) as overdue
    from pgboss.queue left join pgboss.job on job.name = queue.name and state <> 'completed'
    group by queue.name`;
  return Promise.race([
    query.execute(db).then(
      ({ rows }) => rows,
      () => undefined,
    ),
    sleep(DATABASE_PATIENCE_MS, undefined, { ref: false }),
  ]);
}
