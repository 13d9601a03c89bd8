import cookie from '@fastify/cookie';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { limits } from '../../../contract/rules/limits.ts';
import type { Runtime } from '../context.ts';
import type { Hub } from '../hub/hub.ts';
import { serveHub } from '../hub/serve-hub.ts';
import { sendFailure } from './envelope.ts';
import { serveHealth } from './health.ts';
import { dropIdleSocketsOnClose } from './idle-sockets.ts';
import { serveOpenApi } from './openapi.ts';
import { allowOrigins } from './origins.ts';
import { REQUEST_ID, requestIdOf } from './request-id.ts';
import type { Route } from './route.ts';
import { sendSecurityHeaders } from './security-headers.ts';
import { serveRoutes } from './serve-routes.ts';
import { WebSocketOnlyUpgrades } from './upgrades.ts';
import { type Pages, serveWebApp } from './web-app.ts';

interface Options {
  /** Other sites whose pages may call. */
  otherOrigins: string[];
  /** The proxies that are trusted to report the caller's address. */
  trustedProxies: string[];
  isRetiring: () => boolean;
  pages: Pages;
}

export async function createServer(
  runtime: Runtime,
  routes: Route[],
  hub: Hub,
  options: Options,
): Promise<FastifyInstance> {
  const log: FastifyBaseLogger = runtime.log;
  const onError = sendFailure.bind(undefined, runtime.refusalTexts);
  const app = Fastify({
    loggerInstance: log,
    genReqId: requestIdOf,
    http: { IncomingMessage: WebSocketOnlyUpgrades },
    bodyLimit: limits.jsonBodyBytes,
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true },
    frameworkErrors: onError,
    trustProxy: options.trustedProxies.length > 0 && options.trustedProxies,
    // While closing, still answer calls on open connections, since the proxy could not send them again.
    return503OnClosing: false,
  });
  app.setErrorHandler(onError);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID, request.id);
    done();
  });
  acceptEmptyJson(app);
  dropIdleSocketsOnClose(app);

  // Open connections would keep the server from ever closing.
  await app.register(websocket, {
    options: { maxPayload: limits.jsonBodyBytes },
    preClose: () => hub.close(),
    errorHandler(error, socket, request) {
      // A frame that is too large or malformed is its sender's fault.
      const isSendersFault = (error as NodeJS.ErrnoException).code?.startsWith('WS_ERR_');
      request.log[isSendersFault ? 'info' : 'error']({ err: error }, 'A WebSocket failed');
      socket.terminate();
    },
  });
  await app.register(cookie);
  await sendSecurityHeaders(app, runtime, options.otherOrigins.length > 0);
  await allowOrigins(app, options.otherOrigins, runtime.publicUrl);

  serveHealth(app, runtime.db, options.isRetiring);
  await serveRoutes(app, runtime, routes, hub.authenticate);
  await app.register((scope, _options, done) => {
    serveHub(scope, runtime, hub);
    done();
  });
  await serveOpenApi(
    app,
    routes.map(({ endpoint }) => endpoint),
  );
  await serveWebApp(app, runtime, options.pages);
  return app;
}

/** Many clients send a JSON content type even when there is no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body.trim() === '') done(null, undefined);
    else void parseJson(request, body, done);
  });
}
