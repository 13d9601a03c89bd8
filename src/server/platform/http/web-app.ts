import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { type Context, createContext, type Runtime } from '../context.ts';
import { sha256 } from '../keys.ts';
import { Refusal } from '../refusal.ts';
import { fillShell, type ServedPage } from './served-page.ts';
import { type Listing, originOf, serveSitemap } from './sitemap.ts';

// Resolved through the package's root, so that the built server and its source find the same folder.
const root = fileURLToPath(new URL('../../../../dist/web/', import.meta.url));

/** How long a page waits for its text. The app must open, and say what is wrong, even when the database is down. */
const PATIENCE_MS = 1500;

export interface Pages extends Listing {
  pageAt(context: Context, path: string): Promise<ServedPage>;
}

/** Serves the built web app, whose router takes every path that is neither the API's nor a file's. */
export async function serveWebApp(app: FastifyInstance, runtime: Runtime, pages: Pages): Promise<void> {
  serveSitemap(app, runtime, pages);
  const shell = existsSync(root) && readFileSync(join(root, 'index.html'), 'utf8');
  if (shell) {
    await app.register(fastifyStatic, {
      root,
      wildcard: false,
      index: false,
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

  app.setNotFoundHandler(async (request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|hubs)([/?]|$)/i.test(request.url);
    if (!shell || !isPage) throw new Refusal('notFound');

    const page = await Promise.race([
      pages.pageAt(createContext(runtime), request.url.replace(/\?.*/, '')).catch((error: unknown) => {
        request.log.warn({ err: error }, 'A page went without its text');
      }),
      setTimeout(PATIENCE_MS, undefined, { ref: false }),
    ]);
    const body = page ? fillShell(shell, page, originOf(runtime, request)) : shell;
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
    if (page?.indexing === 'unlisted') reply.header('x-robots-tag', 'noindex');
    if (page?.indexing === 'absent') return reply.status(404).send(body);

    // Weak, since a proxy may compress the page.
    const tag = `W/"${sha256(body)}"`;
    reply.header('etag', tag);
    return request.headers['if-none-match']?.includes(tag) ? reply.status(304).send() : reply.status(200).send(body);
  });
}
