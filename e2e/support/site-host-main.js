// The process behind site-host.ts. It starts the built server as `taamol serve --demo` does.
import { readConfig } from '../../dist/server/config.js';
import { createDemoApp } from '../../dist/server/demo/demo-app.js';
import { createLogger } from '../../dist/server/platform/logs/logger.js';
import { openStore } from '../../dist/server/store.js';

const apps = new Map();

async function startSite(settings) {
  const config = readConfig(settings, { isDemo: true });
  const log = createLogger(config.logLevel);
  const app = await createDemoApp(config, await openStore(config, log), log);
  await app.startWork();
  const url = await app.http.listen({ host: config.host, port: config.port });
  app.runtime.queue.startClock();
  apps.set(url, app);
  return { url };
}

async function stopSite(url) {
  await apps.get(url).close();
  apps.delete(url);
  return {};
}

// A failure is left unhandled. That ends the process, and so fails the test that is waiting for an answer.
process.on('message', ({ start, stop }) => {
  void (start ? startSite(start) : stopSite(stop)).then((answer) => process.send(answer));
});
