import type { Logger } from 'pino';
import { createApp } from '../app.ts';
import type { Config } from '../config.ts';
import type { Runtime } from '../platform/context.ts';
import { openStoreAsItIs } from '../store.ts';
import { open } from './open.ts';

/** Lets a command run actions on an existing store. The tasks that they queue wait for a server. */
export async function withStoppedApp<Result>(
  config: Config,
  log: Logger,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  // With the wrong settings this fails, where `open` would make a new store and find nothing in it.
  await (await openStoreAsItIs(config, log)).engine.end();
  const app = await createApp(config, await open(config, log), log);
  return work(app.runtime).finally(() => app.close());
}
