import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HOUR } from '../../../contract/rules/cairo-time.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { type Context, createContext, type Runtime } from '../context.ts';
import { type Allowance, throttle } from '../counters.ts';
import { escaped } from '../markup.ts';
import { Refusal } from '../refusal.ts';
import { addressOf } from './address.ts';

export interface PublicPaths {
  total: number;
  list(range: { offset: number; limit: number }): Promise<string[]>;
}

export interface Listing {
  readPaths(context: Context): Promise<PublicPaths>;
}

/** The protocol allows 50,000. Fewer keep each query short. */
const PATHS_IN_A_PART = 10_000;

const perAddress: Allowance = { name: 'sitemap', times: 100, per: HOUR };

export function originOf({ publicUrl }: Runtime, request: FastifyRequest): string {
  return publicUrl ?? `${request.protocol}://${request.host}`;
}

function document(list: string, item: string, addresses: string[]): string {
  const items = addresses.map((address) => `<${item}><loc>${escaped(address)}</loc></${item}>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${list} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${items.join('')}</${list}>\n`;
}

/** Serves robots.txt and the sitemap. A sitemap too long for one part becomes an index of parts. */
export function serveSitemap(app: FastifyInstance, runtime: Runtime, listing: Listing): void {
  app.get('/robots.txt', (request) =>
    runtime.isDemo
      ? 'User-agent: *\nDisallow: /\n'
      : `User-agent: *\nDisallow: ${paths.admin.home}\nDisallow: ${paths.sharedVisit()}\nDisallow: ${paths.courier()}\n\nSitemap: ${originOf(runtime, request)}/sitemap.xml\n`,
  );

  app.get<{ Querystring: { part?: string } }>('/sitemap.xml', async (request, reply) => {
    const context = createContext(runtime);
    await throttle(context, perAddress, addressOf(request));
    const origin = originOf(runtime, request);
    const found = await listing.readPaths(context);
    const count = Math.ceil(found.total / PATHS_IN_A_PART);
    const parts = Array.from({ length: count }, (_, index) => String(index + 1));
    const { part = count === 1 ? '1' : undefined } = request.query;
    if (part !== undefined && !parts.includes(part)) throw new Refusal('notFound');

    const range = { offset: (Number(part) - 1) * PATHS_IN_A_PART, limit: PATHS_IN_A_PART };
    const xml = part
      ? document(
          'urlset',
          'url',
          (await found.list(range)).map((path) => origin + path),
        )
      : document(
          'sitemapindex',
          'sitemap',
          parts.map((each) => `${origin}/sitemap.xml?part=${each}`),
        );
    return reply.type('application/xml; charset=utf-8').header('cache-control', 'public, max-age=3600').send(xml);
  });
}
