import type PgBoss from 'pg-boss';
import type { Logger } from 'pino';

const BATCH_SIZE = 5;

export interface WorkLoop {
  /** Runs the queue's jobs until none is ready. Never rejects. */
  wake(): Promise<void>;
  /** The ids of the jobs under way. */
  running(): string[];
  stop(): Promise<void>;
}

/** Stands in for pg-boss's `work()`, which does not await its own writes and so ends the process when the database stops. */
export function createWorkLoop<Context>(
  boss: PgBoss,
  job: { name: string; run(context: Context, data: object): Promise<void> },
  createContext: () => Context,
  log: Logger,
): WorkLoop {
  const report = (error: unknown) => log.error({ err: error, job: job.name }, 'A job failed');
  const running = new Set<string>();
  let latest = Promise.resolve();
  let isWaiting = false;
  let isStopped = false;

  async function runOne({ id, data }: PgBoss.Job): Promise<void> {
    running.add(id);
    try {
      await job.run(createContext(), data);
      await boss.complete(job.name, id);
    } catch (error) {
      report(error);
      await boss.fail(job.name, id).catch(report);
    }
    running.delete(id);
  }

  async function drain(): Promise<void> {
    isWaiting = false;
    const batch = isStopped ? [] : await boss.fetch<object>(job.name, { batchSize: BATCH_SIZE });
    await Promise.all(batch.map(runOne));
    if (batch.length > 0) await drain();
  }

  return {
    running: () => [...running],
    wake() {
      // A pass under way may have looked already, so one more follows it. Further wakes share that one.
      if (!isWaiting) latest = latest.then(drain).catch(report);
      isWaiting = true;
      return latest;
    },
    stop() {
      isStopped = true;
      return latest;
    },
  };
}
