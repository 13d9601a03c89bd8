import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Config } from '../config.ts';

interface Stoppable {
  /** Makes `/readyz` fail, and goes on serving. */
  retire(): void;
  close(): Promise<void>;
}

export function stopOnSignal(site: Stoppable, { notice, patience }: Config['shutdown'], log: Logger): void {
  async function stop(): Promise<void> {
    log.info('Stopping');
    site.retire();
    await sleep(notice);
    // Exiting at the timeout is as safe as a crash: transactions roll back, and remoteCommands run again.
    setTimeout(() => fail('Calls or jobs were still under way when TAAMOL_SHUTDOWN_TIMEOUT ran out'), patience);
    await site.close().catch((error: unknown) => fail('The server did not stop cleanly', error));
    process.exit(0);
  }

  function fail(message: string, error?: unknown): never {
    log.error({ err: error }, message);
    process.exit(1);
  }

  // Ctrl+C reaches us twice under npm: from the terminal, and passed on.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= stop()));
}
