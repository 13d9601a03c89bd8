import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MINUTE } from '../../../contract/cairo-time.ts';
import { accessRules, type Endpoint, fileTypes, type Standing } from '../../../contract/endpoint.ts';
import { type Actor, type Context, createContext, type Runtime } from '../context.ts';
import { type Allowance, throttle } from '../counters.ts';
import { Refusal } from '../refusal.ts';
import { success } from './envelope.ts';
import { onceForKey } from './idempotency.ts';
import { languageOf } from './language.ts';
import { readForm } from './read-form.ts';
import { readInput } from './read-input.ts';
import { type Call, type Cookies, type FileAnswer, methodAndPath, type Route } from './route.ts';

export type Authenticate = (context: Context, token: string) => Promise<Actor | undefined>;

const perAccount: Record<NonNullable<Endpoint['rate']>, Allowance> = {
  post: { name: 'post', times: 60, per: 10 * MINUTE },
  upload: { name: 'upload', times: 40, per: 10 * MINUTE },
};
// Generous, since Egyptian carriers put thousands of people behind one address.
const perAddress: Allowance = { name: 'address', times: 2000, per: 10 * MINUTE };

export async function serveRoutes(
  app: FastifyInstance,
  runtime: Runtime,
  routes: Route[],
  authenticate: Authenticate,
): Promise<void> {
  const callers = new WeakMap<FastifyRequest, Actor | undefined>();

  function add(scope: FastifyInstance, route: Route): void {
    const [method, path] = methodAndPath(route.endpoint);
    scope.route({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      // Before the body is read, so that only those who may call can make the server take in an upload.
      onRequest: async (request) => {
        callers.set(request, await admit(createContext(runtime), route.endpoint, request, authenticate));
      },
      handler: async (request, reply) => {
        const context = createContext(runtime, languageOf(request));
        const call = await readCall(context, route.endpoint, callers.get(request), request, reply);
        return answer(route.endpoint, await route.handle(call), call, reply);
      },
    });
  }

  for (const route of routes.filter(({ endpoint }) => !endpoint.form)) add(app, route);
  await app.register(async (forms) => {
    await forms.register(multipart);
    await forms.register(formbody);
    for (const route of routes.filter(({ endpoint }) => endpoint.form)) add(forms, route);
  });
}

function bearerTokenOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

async function admit(
  context: Context,
  endpoint: Endpoint,
  request: FastifyRequest,
  authenticate: Authenticate,
): Promise<Actor | undefined> {
  if (endpoint.access === 'public') {
    if (endpoint.body) await throttle(context, perAddress, request.ip);
    return undefined;
  }

  const token = bearerTokenOf(request);
  const user = token === undefined ? undefined : await authenticate(context, token);
  if (!user) throw new Refusal('auth.required');

  const admitted: readonly Standing[] = accessRules[endpoint.access];
  if (!admitted.includes(user.standing)) {
    const lacksOnlyApproval = user.standing === 'unapprovedWorker' && admitted.includes('approvedWorker');
    throw new Refusal(lacksOnlyApproval ? 'auth.workerUnapproved' : 'auth.forbidden');
  }
  if (endpoint.rate) await throttle(context, perAccount[endpoint.rate], `${user.id} ${endpoint.route}`);
  return user;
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
    body: readInput(endpoint.body, sent),
  };

  const key = request.headers['idempotency-key'];
  const transaction =
    endpoint.idempotent && user && typeof key === 'string' && key !== ''
      ? onceForKey(context.transaction, { userId: user.id, route: endpoint.route, key, input })
      : context.transaction;

  const cookies: Cookies = {
    get: (name) => request.cookies[name],
    set(name, value, life) {
      const secure = context.publicUrl?.startsWith('https:') ?? false;
      reply.setCookie(name, value, { path: '/', httpOnly: true, sameSite: 'strict', secure, maxAge: life / 1000 });
    },
  };

  return {
    ...context,
    ...input,
    transaction,
    user,
    cookies,
    address: request.ip,
    bearerToken: bearerTokenOf(request),
  } as Call;
}

function answer(endpoint: Endpoint, result: unknown, { lang }: Call, reply: FastifyReply): FastifyReply {
  if (typeof endpoint.reply !== 'string') {
    // Parsing drops whatever the contract does not name, so a stray column cannot leak.
    return reply.header('cache-control', 'no-store').send(success(endpoint.reply.parse(result ?? null), lang));
  }
  const { content, cacheControl, name } = result as FileAnswer;
  if (!content) throw new Refusal('notFound');
  if (name) reply.header('content-disposition', `attachment; filename="${name}"`);
  return reply.type(fileTypes[endpoint.reply]).header('cache-control', cacheControl).send(content);
}
