import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../refusal.ts';

// From the package's root, so that it is the same folder for the built server and for its source.
const root = fileURLToPath(new URL('../../../../dist/web/', import.meta.url));

/** Serves the built web app, whose router takes every path that is neither the API's nor a file's. */
export async function serveWebApp(app: FastifyInstance): Promise<void> {
  const isBuilt = existsSync(root);
  if (isBuilt) {
    await app.register(fastifyStatic, {
      root,
      wildcard: false,
      preCompressed: true,
      globIgnore: ['**/*.br', '**/*.gz'],
      cacheControl: false,
      setHeaders(reply, file) {
        // The names of assets change with their content.
        const isAsset = file.includes(`${sep}assets${sep}`);
        reply.header('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }

  app.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|hubs)([/?]|$)/i.test(request.url);
    if (!isBuilt || !isPage) throw new Refusal('notFound');
    return reply.sendFile('index.html');
  });
}
