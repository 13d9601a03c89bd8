import { readFile } from 'node:fs/promises';
import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import helmet, { type HelmetOptions } from 'helmet';
import type { Runtime } from '../context.ts';
import { contentPolicy } from './content-policy.ts';

const builtPage = new URL('../../../../dist/web/index.html', import.meta.url);
const PERMISSIONS = 'camera=(self), microphone=(self), geolocation=(self), payment=(), usb=()';

/** Whether browsers reach this server by https. Behind a proxy, only the configured address can tell. */
export function isHttps({ apiUrl, publicUrl }: Runtime): boolean {
  return (apiUrl ?? publicUrl)?.startsWith('https:') ?? false;
}

export async function sendSecurityHeaders(app: FastifyInstance, runtime: Runtime, hasOtherOrigins: boolean) {
  const page = await readFile(builtPage, 'utf8').catch(() => '');
  const headers = helmetHeaders({
    strictTransportSecurity: isHttps(runtime),
    frameguard: { action: 'deny' },
    // An <img> sends no origin to check against our list. Private files are protected by their signed addresses
    // instead.
    crossOriginResourcePolicy: { policy: hasOtherOrigins ? 'cross-origin' : 'same-origin' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        ...contentPolicy(page, runtime.apiUrl ?? runtime.publicUrl),
        'frame-ancestors': ["'none'"],
        ...(isHttps(runtime) && { 'upgrade-insecure-requests': [] }),
      },
    },
  });
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers).header('permissions-policy', PERMISSIONS);
    done();
  });
}

/** Computes Helmet's headers once. Its Fastify plugin would compute the same ones for every answer. */
function helmetHeaders(options: HelmetOptions): OutgoingHttpHeaders {
  const request = new IncomingMessage(new Socket());
  const response = new ServerResponse(request);
  helmet(options)(request, response, (error) => {
    if (error instanceof Error) throw error;
  });
  return response.getHeaders();
}
