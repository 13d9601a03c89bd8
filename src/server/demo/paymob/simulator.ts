// Speaks Paymob's protocol on the site's own port, so that the demo and the tests run the real client over real HTTP.
import type { AddressInfo } from 'node:net';
import formbody from '@fastify/formbody';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { after } from '../../../contract/rules/cairo-time.ts';

import { PAYMOB_CALLBACK_PATH } from '../../config.ts';
import type { Runtime } from '../../platform/context.ts';
import { contentPolicy, policyText } from '../../platform/http/content-policy.ts';
import { signTransaction } from '../../platform/payments/paymob-signature.ts';
import { paymobGateway } from '../../platform/payments/paymob.ts';
import { createLedgerTables, ledgerIn, simulatorKeys, type Transaction } from './ledger.ts';
import { checkoutPage, outcomes } from './page.ts';

const PREFIX = '/demo/paymob';
const TOKEN = 'simulated-token';

const short = z.string().min(1).max(50);

const NewIntention = z.object({
  amount: z.int().positive(),
  currency: z.literal('EGP'),
  payment_methods: z.array(z.literal([...simulatorKeys.integrationIds, simulatorKeys.walletIntegrationId])).min(1),
  items: z.array(z.object({ name: short, amount: z.int(), quantity: z.int().default(1) })),
  billing_data: z.object({ first_name: short, last_name: short, email: z.string().min(1), phone_number: z.string() }),
  special_reference: z.string().max(200),
  expiration: z.int().positive().max(3_110_400),
  notification_url: z.string().max(2000),
  redirection_url: z.string().regex(/^\/orders\/\d+$/),
});

const Id = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const Refund = z.object({ transaction_id: Id, amount_cents: z.int().positive() });

/** Call this before the site listens. The site gets its card gateway when it starts listening. */
export async function attachSimulator({ http, runtime }: { http: FastifyInstance; runtime: Runtime }): Promise<void> {
  await createLedgerTables(runtime.db);
  await http.register(
    async (scope) => {
      await scope.register(formbody);
      serveProtocol(scope, runtime);
    },
    { prefix: PREFIX },
  );

  http.server.once('listening', () => {
    const origin = originOf(http);
    // The browser's addresses are relative, so that the demo works under whatever name it is reached by.
    const places = {
      apiUrl: origin + PREFIX,
      pagesUrl: PREFIX,
      callbackUrl: origin + PAYMOB_CALLBACK_PATH,
      siteUrl: '',
    };
    runtime.cards = paymobGateway({ ...simulatorKeys, ...places });
  });
}

function originOf(http: FastifyInstance): string {
  const { address, port } = http.server.address() as AddressInfo;
  const host = address === '0.0.0.0' ? '127.0.0.1' : address === '::' ? '::1' : address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function serveProtocol(app: FastifyInstance, { db, clock, apiUrl, publicUrl = '' }: Runtime): void {
  // Its page has a style of its own, and its form leads back to the web app, which may be hosted apart.
  const webApp = apiUrl ? publicUrl : '';
  const policy = policyText({
    ...contentPolicy(checkoutPage(undefined), undefined),
    'form-action': ["'self'", webApp],
  });
  app.addHook('onRequest', async (_request, reply) => void reply.header('content-security-policy', policy));
  const ledger = ledgerIn(db);
  const sign = (transaction: Transaction) => signTransaction(transaction, simulatorKeys.hmacSecret);
  const needs = (authorization: string) => ({
    onRequest: async (request: FastifyRequest, reply: FastifyReply) => {
      if (request.headers.authorization !== authorization) await reply.status(401).send({ detail: 'Invalid token.' });
    },
  });
  const bySecret = needs(`Token ${simulatorKeys.secretKey}`);
  const byToken = needs(`Bearer ${TOKEN}`);

  /** Always calls this site. The simulator's keys are public, so anyone could have put another address in the order. */
  async function callBack(obj: Transaction): Promise<void> {
    await fetch(`${originOf(app)}${PAYMOB_CALLBACK_PATH}?hmac=${sign(obj)}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'TRANSACTION', obj }),
    });
  }

  async function findPayable({ query }: FastifyRequest) {
    const { data } = z
      .object({ publicKey: z.literal(simulatorKeys.publicKey), clientSecret: z.string().regex(/^\w+$/) })
      .safeParse(query);
    const order = data && (await ledger.findOrder({ clientSecret: data.clientSecret }));
    if (!order || order.expiresAt <= clock()) return undefined;
    return (await ledger.findTransactions({ orderId: order.id })).some(({ success }) => success) ? undefined : order;
  }

  async function sendLatest(reply: FastifyReply, by: { id: number } | { orderId: number }) {
    const [latest] = await ledger.findTransactions(by);
    return latest ?? reply.status(404).send({ detail: 'Not found.' });
  }

  app.post('/v1/intention/', bySecret, async ({ body }, reply) => {
    const { data, error } = NewIntention.safeParse(body);
    if (!data) return reply.status(400).send(z.flattenError(error).fieldErrors);
    if (data.items.reduce((sum, { amount, quantity }) => sum + amount * quantity, 0) !== data.amount) {
      return reply.status(406).send({ detail: 'unmatched_item_prices' });
    }
    const order = await ledger.addOrder({
      reference: data.special_reference,
      amount: data.amount,
      isWallet: data.payment_methods[0] === simulatorKeys.walletIntegrationId,
      expiresAt: after(clock(), data.expiration * 1000),
      notificationUrl: data.notification_url,
      redirectionUrl: data.redirection_url,
    });
    if (!order) return reply.status(400).send({ detail: 'An order with this reference already exists.' });
    return reply
      .status(201)
      .send({ client_secret: order.clientSecret, intention_order_id: order.id, status: 'intended' });
  });

  app.get('/unifiedcheckout/', async (request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .send(checkoutPage(await findPayable(request))),
  );

  app.post('/unifiedcheckout/', async (request, reply) => {
    const { data } = z.object({ outcome: z.enum(Object.keys(outcomes)) }).safeParse(request.body);
    const order = await findPayable(request);
    if (!order || !data) return reply.status(409).type('text/html; charset=utf-8').send(checkoutPage(undefined));

    const transaction = await ledger.addTransaction(order, clock(), { success: data.outcome !== 'decline' });
    if (data.outcome !== 'approveSilently') await callBack(transaction);
    const { id, success } = transaction;
    return reply.redirect(
      `${webApp}${order.redirectionUrl}?id=${id}&order=${order.id}&success=${success}&hmac=${sign(transaction)}`,
      303,
    );
  });

  app.post('/api/auth/tokens', ({ body }, reply) =>
    z.object({ api_key: z.literal(simulatorKeys.apiKey) }).safeParse(body).success
      ? reply.status(201).send({ token: TOKEN })
      : reply.status(401).send({ detail: 'Incorrect credentials.' }),
  );

  app.post('/api/ecommerce/orders/transaction_inquiry', byToken, ({ body }, reply) =>
    sendLatest(reply, { orderId: z.object({ order_id: Id }).safeParse(body).data?.order_id ?? 0 }),
  );

  app.get('/api/acceptance/transactions/:id', byToken, ({ params }, reply) =>
    sendLatest(reply, { id: z.object({ id: Id }).safeParse(params).data?.id ?? 0 }),
  );

  app.post('/api/acceptance/void_refund/refund', bySecret, async ({ body }, reply) => {
    const { data } = Refund.safeParse(body);
    const made = data && (await ledger.refund(data.transaction_id, data.amount_cents, clock()));
    if (!made) return reply.status(400).send({ message: 'That much of this transaction cannot be refunded.' });
    await callBack(made.parent);
    return made.child;
  });
}
