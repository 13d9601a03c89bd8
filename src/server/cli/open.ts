import type { Logger } from 'pino';
import { type Config, readConfig } from '../config.ts';
import { createLogger } from '../platform/logs/logger.ts';
import { openStore, type Store } from '../store.ts';

/** What every command starts with. */
export function readSettings(isDemo: boolean): { config: Config; log: Logger } {
  const config = readConfig(process.env, { isDemo });
  return { config, log: createLogger(config.logLevel) };
}

export async function open(config: Config, log: Logger): Promise<Store> {
  let wasUpgraded = false;
  const store = await openStore(config, log, ({ migration, title, number, count }) => {
    wasUpgraded = true;
    console.error(`Upgrading the store to ${migration}, step ${number} of ${count}: ${title}…`);
  });
  if (wasUpgraded) console.error('The store is upgraded.');
  if (store.newSecretFile && !config.isDemo) {
    console.log(`A secret was made in ${store.newSecretFile}. Keep a copy: without it, the store cannot be opened.`);
  }
  return store;
}
