import { readFile } from 'node:fs/promises';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Runtime } from '../context.ts';
import { contentPolicy } from './content-policy.ts';

const builtPage = new URL('../../../../dist/web/index.html', import.meta.url);
const PERMISSIONS = 'camera=(self), microphone=(self), geolocation=(self), payment=(), usb=()';

/** Whether browsers reach this server by https, which behind a proxy it cannot see for itself. */
export function isHttps({ apiUrl, publicUrl }: Runtime): boolean {
  return (apiUrl ?? publicUrl)?.startsWith('https:') ?? false;
}

export async function sendSecurityHeaders(app: FastifyInstance, runtime: Runtime, hasOtherOrigins: boolean) {
  const page = await readFile(builtPage, 'utf8').catch(() => '');
  await app.register(helmet, {
    strictTransportSecurity: isHttps(runtime),
    frameguard: { action: 'deny' },
    // An <img> names no origin that could be looked up. Private files are kept by their signatures, not by this.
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
    reply.header('permissions-policy', PERMISSIONS);
    done();
  });
}
