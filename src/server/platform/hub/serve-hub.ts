// The hub's side of HTTP: negotiation, and the requests of its three transports.
import type { ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createContext, type Runtime } from '../context.ts';
import { admit, bearerTokenOf } from '../http/admit.ts';
import { languageOf } from '../http/language.ts';
import { Refusal } from '../refusal.ts';
import type { Caller, Connection } from './connections.ts';
import type { Hub } from './hub.ts';
import { reportStranded } from './stranded.ts';
import { overEventStream, overLongPolling, overWebSocket } from './transports.ts';

const availableTransports = ['WebSockets', 'ServerSentEvents', 'LongPolling'].map((transport) => ({
  transport,
  transferFormats: ['Text'],
}));

function parameter({ query }: FastifyRequest, name: string): string | undefined {
  const value = (query as Record<string, unknown>)[name];
  return typeof value === 'string' ? value : undefined;
}

/**
 * Takes the raw response from Fastify, copying the headers that hooks have set, such as CORS's, which would be lost.
 */
function takeOver(reply: FastifyReply): ServerResponse {
  for (const [name, value] of Object.entries(reply.getHeaders())) if (value) reply.raw.setHeader(name, value);
  return reply.hijack().raw;
}

/** Needs a Fastify scope of its own, inside a server that has `@fastify/websocket`. */
export function serveHub(app: FastifyInstance, runtime: Runtime, hub: Hub): void {
  const { path, connections, timing } = hub;
  const upgrading = new WeakMap<FastifyRequest, Connection>();

  // Take every body as bytes: Flutter's client labels its frames as JSON, but they end with a separator byte.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  async function callerOf(request: FastifyRequest, rate?: 'connect'): Promise<Caller> {
    // A browser can put no header on a WebSocket or an event stream. No other route takes a token this way.
    const token = bearerTokenOf(request) ?? parameter(request, 'access_token') ?? '';
    const user = await admit(createContext(runtime), { access: 'loggedIn', rate }, path, token, hub.authenticate);
    return { userId: user.id, token, lang: languageOf(request) };
  }

  async function begin(request: FastifyRequest, hasSecretKey?: boolean): Promise<Connection> {
    return connections.add(await callerOf(request, 'connect'), hasSecretKey);
  }

  async function connectionOf(request: FastifyRequest): Promise<Connection> {
    const { userId } = await callerOf(request);
    const key = parameter(request, 'id');
    if (!key) throw new Refusal('input.unreadable');
    const connection = connections.find(key);
    if (!connection) await reportStranded(createContext(runtime), userId, key);
    if (connection?.userId !== userId) throw new Refusal('notFound');
    return connection;
  }

  app.all(`${path}/negotiate`, async (request, reply) => {
    if (request.method !== 'POST') return reply.status(405).header('allow', 'POST').send();
    const negotiateVersion = Number(parameter(request, 'negotiateVersion')) >= 1 ? 1 : 0;
    const { id, key } = await begin(request, negotiateVersion === 1);
    const connectionToken = negotiateVersion === 1 ? key : undefined;
    return reply
      .header('cache-control', 'no-store')
      .send({ negotiateVersion, connectionId: id, connectionToken, availableTransports });
  });

  function stream(connection: Connection, reply: FastifyReply): void {
    const { lose } = connections.attach(connection, overEventStream(takeOver(reply)));
    if (reply.raw.destroyed) lose();
    reply.raw.once('close', lose);
  }

  function poll(connection: Connection, reply: FastifyReply): void {
    const raw = takeOver(reply);
    if (connection.polling) return connection.polling.poll(raw);
    connection.polling = overLongPolling(raw, timing, () => connection.protocol?.lose());
    connections.attach(connection, connection.polling);
  }

  app.route({
    method: 'GET',
    url: path,
    exposeHeadRoute: false,
    async preHandler(request, reply) {
      if (!request.ws) return undefined;
      // A WebSocket may skip the negotiation.
      const connection = parameter(request, 'id') ? await connectionOf(request) : await begin(request);
      if (connection.protocol || connection.isWebSocket) return reply.status(409).send();
      connection.isWebSocket = true;
      upgrading.set(request, connection);
      return undefined;
    },
    wsHandler(socket, request) {
      const connection = upgrading.get(request);
      if (!connection) return socket.terminate();
      const { receive, lose } = connections.attach(connection, overWebSocket(socket));
      socket.on('message', receive).once('close', lose);
    },
    async handler(request, reply) {
      const connection = await connectionOf(request);
      const wantsStream = request.headers.accept?.includes('text/event-stream');
      const isTaken = connection.isWebSocket || (connection.protocol && (wantsStream || !connection.polling));
      if (isTaken) await reply.status(409).send();
      else if (wantsStream) stream(connection, reply);
      else poll(connection, reply);
    },
  });

  app.post(path, async (request, reply) => {
    const { protocol, isWebSocket } = await connectionOf(request);
    if (isWebSocket) return reply.status(405).send();
    if (!protocol) return reply.status(409).send();
    if (request.body instanceof Buffer) protocol.receive(request.body);
    return reply.send();
  });

  app.delete(path, async (request, reply) => {
    const { protocol, polling } = await connectionOf(request);
    if (polling) protocol?.lose();
    return reply.status(polling ? 202 : 400).send();
  });
}
