// Reads public pages as a crawler does.
import { convert } from 'html-to-text';

/** The page's Open Graph tags are among the fields, by their names. */
export async function openPage(site, path) {
  const { statusCode, body } = await site.app.http.inject(path);
  const tags = [...body.matchAll(/<meta property="og:([\w:]+)" content="([^"]*)" \/>/g)];
  const markup = body.slice(body.indexOf('<body>'));
  const [, json] = /<script type="application\/ld\+json">(.*?)<\/script>/s.exec(body) ?? [];
  return {
    ...Object.fromEntries(tags.map(([, name, value]) => [name, value])),
    statusCode,
    body,
    canonical: /<link rel="canonical" href="(.*?)"/.exec(body)?.[1],
    text: convert(markup, { wordwrap: false }),
    links: [...markup.matchAll(/href="(.+?)"/g)].map(([, to]) => to.replaceAll('&#38;', '&')),
    /** The JSON-LD, by type. */
    things: Object.fromEntries((json ? JSON.parse(json)['@graph'] : []).map((thing) => [thing['@type'], thing])),
  };
}

export async function pathsInSitemap(site, path = '/sitemap.xml') {
  const { body } = await site.app.http.inject(path);
  return [...body.matchAll(/<loc>https?:\/\/[^/]+(.*?)<\/loc>/g)].map(([, found]) => found);
}
