import { CompiledQuery, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Context } from '../context.ts';
import type { Db } from '../db/database.ts';
import type { Engine } from '../db/engine.ts';
import { type Blanks, precompile } from '../db/precompile.ts';
import { createWorkLoop, type WorkLoop } from './work-loop.ts';

export interface Task<Data extends object = object> {
  name: string;
  /** For a timed job, the milliseconds between runs. One process among many takes each run. */
  every?: number;
  /** May be run again after a failure or a crash. */
  run(context: Context, data: Data): Promise<void>;
}

export function defineTask<Data extends object = object>(job: Task<Data>): Task<Data> {
  return job;
}

const CHANNEL = 'jobs';
const POLL_MS = 5000;
const SOON_MS = 60_000;
const SCHEDULE_MS = 20_000;
/** A job that nobody has vouched for in this long was cut off. Short, since the code in a mail lasts only minutes. */
const LEASE_SECONDS = 20;
// Retries back off from 5 seconds to some hours.
const QUEUE = { retryLimit: 12, retryDelay: 5, retryBackoff: true, expireInSeconds: LEASE_SECONDS };
// pg-boss counts a job's time from its start, and has no call that extends it.
const RENEW = "update pgboss.job set started_on = now() where name = $1 and id = any($2) and state = 'active'";

const wakeWorkers = precompile((_db, { name }: Blanks<{ name: string }>) => sql`select pg_notify(${CHANNEL}, ${name})`);

export type Queue = Awaited<ReturnType<typeof openQueue>>;

export async function openQueue(engine: Engine, jobs: Task[], log: Logger) {
  const onError = (error: unknown) => log.error({ err: error }, 'The job queue failed');
  const db = adapt(engine);
  const boss = new PgBoss({
    db,
    schedule: false,
    archiveCompletedAfterSeconds: 3600,
    deleteAfterDays: 1,
  });
  boss.on('error', onError);
  await boss.start();
  for (const { name } of jobs) {
    await boss.createQueue(name, { name, ...QUEUE });
    // One that exists would keep the options that it was made with.
    await boss.updateQueue(name, { name, ...QUEUE });
  }

  const loops = new Map<string, WorkLoop>();
  const timers: NodeJS.Timeout[] = [];
  const underWay = new Set<Promise<unknown>>();

  function repeat(milliseconds: number, work: () => Promise<unknown>): void {
    function run(): void {
      const pass: Promise<unknown> = work()
        .catch(onError)
        .finally(() => underWay.delete(pass));
      underWay.add(pass);
    }
    timers.push(setInterval(run, milliseconds).unref());
    run();
  }

  /** Resolves once the jobs that are ready have run. */
  async function settle(): Promise<void> {
    await Promise.all([...loops.values()].map((loop) => loop.wake()));
  }

  /** Vouches for this process's jobs, however long they take, and puts back in the queue those that a crash has left. */
  async function renewLeases(): Promise<void> {
    for (const [name, loop] of loops) {
      const ids = loop.running();
      if (ids.length > 0) await db.executeSql(RENEW, [name, ids]);
    }
    await boss.expire();
  }

  return {
    settle,
    renewLeases,

    /** Takes the caller's transaction, so the job exists only if that commits. */
    async enqueue<Data extends object>(tx: Db, job: Task<Data>, data: Data, delay = 0): Promise<void> {
      const seconds = Math.ceil(delay / 1000);
      const id = await boss.send(job.name, data, { db: within(tx), startAfter: seconds });
      if (id === null) throw new Error(`The job "${job.name}" has no queue`);
      if (delay === 0) await wakeWorkers({ db: tx }, job);
      // Left to the poll, seconds' worth of them would run in one burst, and hold up everyone's calls.
      else if (delay <= SOON_MS) setTimeout(() => void loops.get(job.name)?.wake(), seconds * 1000).unref();
    },

    /** As `enqueue`, for any number in one statement. */
    async enqueueEach<Data extends object>(tx: Db, job: Task<Data>, list: Data[]): Promise<void> {
      if (list.length === 0) return;
      if (!jobs.some(({ name }) => name === job.name)) throw new Error(`The job "${job.name}" has no queue`);
      await boss.insert(
        list.map((data) => ({ name: job.name, data })),
        { db: within(tx) },
      );
      await wakeWorkers({ db: tx }, job);
    },

    async work(createContext: () => Context): Promise<void> {
      for (const job of jobs) loops.set(job.name, createWorkLoop(boss, job, createContext, log));
      await engine.listen(CHANNEL, (name) => void loops.get(name)?.wake());
      repeat(POLL_MS, settle);
      repeat(POLL_MS, renewLeases);
    },

    startClock(): void {
      repeat(SCHEDULE_MS, async () => {
        for (const { name, every } of jobs) {
          // The queue takes one job of a name in each period, whichever process offers it first.
          const id = every && (await boss.send(name, {}, { singletonSeconds: every / 1000, retryLimit: 0 }));
          if (id) void loops.get(name)?.wake();
        }
      });
    },

    async stop(): Promise<void> {
      // The jobs under way need their leases to the end.
      await Promise.all([...loops.values()].map((loop) => loop.stop()));
      for (const timer of timers) clearInterval(timer);
      await Promise.all(underWay);
      await boss.stop({ graceful: false });
    },
  };
}

function within(tx: Db): PgBoss.Db {
  return { executeSql: (text, values) => tx.executeQuery(CompiledQuery.raw(text, values)) };
}

function adapt(engine: Engine): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const connection = await engine.connect();
      try {
        return await connection.query(text, values);
      } catch (error) {
        // pg-boss sends BEGIN…COMMIT scripts, and one that fails would leave the connection aborted for its next user.
        await connection.query('rollback');
        throw error;
      } finally {
        connection.release();
      }
    },
  };
}
