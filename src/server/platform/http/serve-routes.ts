import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Endpoint, fileTypes } from '../../../contract/api/endpoint.ts';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import { type Actor, type Context, createContext, type Runtime } from '../context.ts';
import { type Allowance, throttle } from '../counters.ts';
import { translateErasedNames } from '../db/erased.ts';
import { Refusal } from '../refusal.ts';
import { countUnderWay } from '../under-way.ts';
import { addressOf } from './address.ts';
import { admit, type Authenticate, bearerTokenOf } from './admit.ts';
import { success } from './envelope.ts';
import { onceForKey } from './idempotency.ts';
import { languageOf } from './language.ts';
import { readForm } from './read-form.ts';
import { isReadable, readInput } from './read-input.ts';
import { type Call, type Cookies, type FileAnswer, methodAndPath, type Route } from './route.ts';
import { isHttps } from './security-headers.ts';
import { sendFile } from './send-file.ts';

// Generous, since Egyptian carriers put thousands of people behind one address.
const perAddress: Allowance = { name: 'address', times: 2000, per: 10 * MINUTE };

interface Admission {
  user?: Actor;
  /** Set when the address has no calls left, but the route may excuse this one once it has read it. */
  unlessExcused?: Refusal;
}

export async function serveRoutes(
  app: FastifyInstance,
  runtime: Runtime,
  routes: Route[],
  authenticate: Authenticate,
): Promise<void> {
  const callers = new WeakMap<FastifyRequest, Admission>();
  // Fastify waits only for open connections, and a call goes on when its caller has hung up.
  const calls = countUnderWay();
  app.addHook('onClose', () => calls.untilIdle());

  function add(scope: FastifyInstance, route: Route): void {
    const [method, path] = methodAndPath(route.endpoint);
    scope.route({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      // Access is checked before the body is read, so that a caller without access cannot make the server take an
      // upload.
      onRequest: async (request) => {
        callers.set(request, await admitCall(createContext(runtime), route, request, authenticate));
      },
      handler: async (request, reply) => {
        const context = createContext(runtime, languageOf(request));
        const { user, unlessExcused } = callers.get(request) ?? {};
        const call = await readCall(context, route.endpoint, user, request, reply);
        calls.begin();
        try {
          if (unlessExcused && !(await route.isExcused?.(call))) throw unlessExcused;
          return answer(route.endpoint, await route.handle(call), call, reply);
        } finally {
          calls.finish();
        }
      },
    });
    const { page } = route;
    if (page) scope.get(path, ({ url }, reply) => reply.redirect((runtime.publicUrl ?? '') + page + queryOf(url), 303));
  }

  for (const route of routes.filter(({ endpoint }) => !endpoint.form)) add(app, route);
  await app.register(async (forms) => {
    await forms.register(multipart);
    await forms.register(formbody);
    for (const route of routes.filter(({ endpoint }) => endpoint.form)) add(forms, route);
  });
}

function queryOf(url: string): string {
  return new URL(url, 'http://localhost').search;
}

async function admitCall(
  context: Context,
  route: Route,
  request: FastifyRequest,
  authenticate: Authenticate,
): Promise<Admission> {
  const { endpoint } = route;
  if (endpoint.access !== 'public')
    return { user: await admit(context, endpoint, endpoint.route, bearerTokenOf(request), authenticate) };
  const address = addressOf(request);
  try {
    if (endpoint.body)
      await throttle(context, perAddress, route.isCountedApart ? `${address} ${endpoint.route}` : address);
    return {};
  } catch (error) {
    if (error instanceof Refusal && 'isExcused' in route) return { unlessExcused: error };
    throw error;
  }
}

async function readCall(
  context: Context,
  endpoint: Endpoint,
  user: Actor | undefined,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Call> {
  const sent =
    endpoint.form && endpoint.body && request.isMultipart()
      ? await readForm(request, endpoint.body, endpoint.upload)
      : request.body;
  const input = {
    params: readInput(endpoint.params, request.params),
    query: readInput(endpoint.query, request.query),
    body: readInput(endpoint.body, endpoint.ignoresUnreadableBody && !isReadable(sent) ? {} : sent),
  };

  const key = request.headers['idempotency-key'];
  const transaction =
    endpoint.idempotent && user && typeof key === 'string' && key !== ''
      ? onceForKey(context.transaction, { userId: user.id, route: endpoint.route, key, input })
      : context.transaction;

  const cookies: Cookies = {
    get: (name) => request.cookies[name],
    set(name, value, life) {
      reply.setCookie(name, value, {
        path: '/',
        httpOnly: true,
        maxAge: life / 1000,
        ...cookieScopeOf(context, reply),
      });
    },
  };

  const caller = {
    user,
    cookies,
    address: addressOf(request),
    userAgent: request.headers['user-agent'],
    bearerToken: bearerTokenOf(request),
  };
  return Object.assign(context, input, caller, { transaction, transactionApart: context.transaction }) as Call;
}

/** A web app on another site cannot use a strict cookie, so it gets a partitioned one, which no third site can send. */
function cookieScopeOf(runtime: Runtime, reply: FastifyReply) {
  const isAllowedSite = reply.hasHeader('access-control-allow-origin');
  return isAllowedSite && reply.request.headers['sec-fetch-site'] === 'cross-site'
    ? ({ sameSite: 'none', secure: true, partitioned: true } as const)
    : ({ sameSite: 'strict', secure: isHttps(runtime) } as const);
}

function answer(endpoint: Endpoint, result: unknown, { lang }: Call, reply: FastifyReply): FastifyReply {
  if (typeof endpoint.reply !== 'string') {
    // Parsing drops whatever the contract does not name, so a stray column cannot leak.
    const json = JSON.stringify(success(endpoint.reply.parse(result ?? null), lang));
    return reply
      .header('cache-control', 'no-store')
      .type('application/json; charset=utf-8')
      .send(translateErasedNames(json, lang));
  }
  return sendFile(reply, fileTypes[endpoint.reply], result as FileAnswer);
}
