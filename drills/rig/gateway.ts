import Fastify from 'fastify';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { ledgerIn, simulatorKeys } from '../../src/server/demo/paymob/ledger.ts';
import { attachSimulator } from '../../src/server/demo/paymob/simulator.ts';
import { createDb } from '../../src/server/platform/db/database.ts';
import { openEmbeddedEngine } from '../../src/server/platform/db/embedded-engine.ts';
import { newFolder } from './store.ts';

/** The demo's simulator of Paymob, on a port of its own. Its callbacks never reach the site. */
export async function startGateway() {
  const engine = await openEmbeddedEngine(await newFolder(), pino({ level: 'silent' }));
  const db = createDb(engine);
  const http = Fastify({ forceCloseConnections: true });
  http.addHook('preHandler', async ({ body }) => {
    // It sends a browser back only to a path.
    if (body?.redirection_url) body.redirection_url = new URL(body.redirection_url).pathname;
  });
  await attachSimulator({ http, runtime: { db, clock: () => new Date() } });
  const origin = await http.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => http.close().then(() => engine.end()));

  const ledger = ledgerIn(db);
  return {
    url: `${origin}/demo/paymob`,
    ledger,
    keys: {
      PAYMOB_SECRET_KEY: simulatorKeys.secretKey,
      PAYMOB_PUBLIC_KEY: simulatorKeys.publicKey,
      PAYMOB_HMAC_SECRET: simulatorKeys.hmacSecret,
      PAYMOB_API_KEY: simulatorKeys.apiKey,
      PAYMOB_INTEGRATION_IDS: simulatorKeys.integrationIds.join(),
    },
    /** The buyer opens its page and pays. */
    async charge(order) {
      const { checkoutUrl } = await order.byBuyer('pay');
      const clientSecret = new URL(checkoutUrl).searchParams.get('clientSecret');
      return ledger.addTransaction(await ledger.findOrder({ clientSecret }), new Date(), {});
    },
  };
}
