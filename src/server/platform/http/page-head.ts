// What WhatsApp and search engines read of a page, since they run none of its scripts.
import { escaped } from '../markup.ts';

export interface Preview {
  siteName: string;
  title: string;
  description: string;
  /** A path of this server's. */
  image: string;
  /** `absent` is for a link to a thing that is gone, and `unlisted` for a page that is no use to a search engine. */
  indexing: 'listed' | 'unlisted' | 'absent';
  /** The page's one path, whichever way it was asked for. */
  path: string;
}

/** Puts a preview in the place of the shell's own title and description. */
export function withPreview(shell: string, preview: Preview, origin: string): string {
  const { siteName, title, description, image, indexing, path } = preview;
  const url = origin + path;
  const properties = {
    type: 'website',
    locale: 'ar_EG',
    site_name: siteName,
    title,
    description,
    url,
    image: origin + image,
  };
  const tags = [
    `<title>${escaped(title === siteName ? title : `${title} | ${siteName}`)}</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    ...Object.entries(properties).map(([name, value]) => `<meta property="og:${name}" content="${escaped(value)}" />`),
    indexing === 'listed'
      ? `<link rel="canonical" href="${escaped(url)}" />`
      : '<meta name="robots" content="noindex" />',
  ];
  // A function, or `$&` in someone's name would be a pattern.
  return shell
    .replace(/<meta name="description"[^>]*>\s*/, '')
    .replace(/<title>.*<\/title>/, () => tags.join('\n    '));
}
