// Writes a page's tags and text into `index.html`, since WhatsApp and many search engines run no scripts.
import { escaped, jsonLd, type Markup } from '../markup.ts';

export interface ServedPage {
  siteName: string;
  title: string;
  description: string;
  /** Its path is on this server. With its size, a crawler can lay out the preview before it has the picture. */
  image: { path: string; width: number; height: number };
  /** `absent` is for a link to a thing that is gone, and `unlisted` for a page that is no use to a search engine. */
  indexing: 'listed' | 'unlisted' | 'absent';
  /** The page's canonical path. */
  path: string;
  /** Stands in the body until the app starts. */
  text?: Markup;
  /** What the page is about, in the terms of schema.org. `addressOf` makes a path absolute. */
  things?: (addressOf: (path: string) => string) => object[];
}

const ROOT = '<div id="root">';

export function fillShell(shell: string, page: ServedPage, origin: string): string {
  const { siteName, title, description, image, indexing, path, text, things } = page;
  const url = origin + path;
  const properties = {
    type: 'website',
    locale: 'ar_EG',
    site_name: siteName,
    title,
    description,
    url,
    image: origin + image.path,
    'image:width': String(image.width),
    'image:height': String(image.height),
  };
  const tags = [
    `<title>${escaped(title === siteName ? title : `${title} | ${siteName}`)}</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    ...Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${escaped(value)}" />`),
    indexing === 'listed'
      ? `<link rel="canonical" href="${escaped(url)}" />`
      : '<meta name="robots" content="noindex" />',
  ];
  const graph = things?.((to) => origin + to);
  const data = graph && jsonLd({ '@context': 'https://schema.org', '@graph': graph });
  // Each replacement is a function, so that `$&` in someone's name is not read as a pattern.
  return shell
    .replace(/<meta name="description"[^>]*>\s*/, '')
    .replace(/<title>.*<\/title>/, () => tags.join('\n    '))
    .replace('</head>', (end) => (data?.source ?? '') + end)
    .replace(ROOT, () => ROOT + (text?.source ?? ''));
}
