import type { Logger } from 'pino';
import { createApp } from '../app.ts';
import type { Config } from '../config.ts';
import { createContext } from '../platform/context.ts';
import type { Store } from '../store.ts';
import { openInbox } from './inbox.ts';
import { attachSimulator } from './paymob/simulator.ts';
import { seedDemo } from './seed.ts';

/** Seeded, with an inbox for its mail and, unless Paymob is set up, a simulator for its cards. */
export async function createDemoApp(config: Config, store: Store, log: Logger) {
  const app = await createApp(config, store, log, await openInbox(store.db));
  await seedDemo(createContext(app.runtime));
  if (!config.paymob) await attachSimulator(app);
  return app;
}
