import { demoClerks, demoLogins, demoPassword } from '../../contract/rules/demo-logins.ts';
import { paths } from '../../contract/rules/paths.ts';
import { createApp } from '../app.ts';
import type { Config } from '../config.ts';
import { listStaffIds } from '../features/accounts/queries.ts';
import { findBrokenLocale } from '../features/catalog/search/search-index.ts';
import { createContext } from '../platform/context.ts';
import { checkBucket } from '../platform/files/check-bucket.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { open, readSettings } from './open.ts';
import { stopOnSignal } from './stop-on-signal.ts';

/** Optional parts are imported only when used, since loading code takes most of the start-up time. */
export async function serve({ demo }: { demo: boolean }): Promise<void> {
  if (demo) console.log('Opening the demo. Its first start takes a little while.');
  const { config, log } = readSettings(demo);
  const store = await open(config, log);
  const bucketFault = config.bucket && (await checkBucket(store.files));
  const app = demo
    ? await (await import('../demo/demo-app.ts')).createDemoApp(config, store, log)
    : await createApp(config, store, log);
  const context = createContext(app.runtime);
  const hasAdmin = (await listStaffIds(context, 'staff')).length > 0;
  const brokenLocale = await findBrokenLocale(context);

  const metricsUrl =
    config.metrics &&
    (await (
      await import('../platform/metrics/serve-metrics.ts')
    ).serveMetrics(app.http, store.db, app.hub, config.metrics));
  if (!config.databaseUrl) {
    const { serveCommands } = await import('./control/serve-commands.ts');
    const { remoteCommands } = await import('./remote-commands.ts');
    app.http.addHook('onClose', await serveCommands(config, app.runtime, remoteCommands));
  }
  await app.startWork();
  const address = await app.http.listen({ host: config.host, port: config.port }).catch(async (error: Error) => {
    await app.close();
    throw new OperatorError(`HOST and PORT cannot be used: ${error.message}`);
  });
  app.runtime.queue.startClock();

  stopOnSignal(app, config.shutdown, log);
  console.log(greeting(config, address, { hasAdmin, brokenLocale, bucketFault, metricsUrl }));
}

interface Findings {
  hasAdmin: boolean;
  brokenLocale: string | undefined;
  bucketFault: string | undefined;
  metricsUrl: string | undefined;
}

function greeting({ isDemo, smtpUrl, publicUrl }: Config, address: string, findings: Findings): string {
  const { hasAdmin, brokenLocale, bucketFault, metricsUrl } = findings;
  const lines = [`Taamol is running at ${address}${publicUrl ? ` (public address: ${publicUrl})` : ''}`];
  if (metricsUrl) lines.push(`Metrics are at ${metricsUrl}`);
  if (isDemo) {
    lines.push(
      '',
      `Demo logins, all with the password ${demoPassword}`,
      ...Object.entries({ ...demoLogins, ...demoClerks }).map(([role, email]) => `  ${role.padEnd(9)} ${email}`),
      `Mail and phone messages go to ${address}${paths.demoInbox}`,
    );
  }
  if (!isDemo && !smtpUrl) lines.push('Warning: SMTP_URL is not set, so mail is printed here and not sent.');
  if (bucketFault) lines.push(`Warning: ${bucketFault}`);
  if (brokenLocale) {
    lines.push(
      `Warning: under this database's locale, LC_CTYPE=${brokenLocale}, pg_trgm ignores Arabic, so search forgives fewer misspellings.`,
      "Move to one made with: create database NAME template template0 encoding 'UTF8' locale 'C.UTF-8'",
    );
  }
  if (!hasAdmin) lines.push('There is no admin yet. Make one with: taamol admin create --email you@example.com');
  return lines.join('\n');
}
