// This imports nothing from the server, since the build also uses it for a web app that is hosted apart.
import { createHash } from 'node:crypto';

export type Directives = Record<string, string[]>;

/** What the web app may load: its own files, the API's, and the styles and the script that are written in its page. */
export function contentPolicy(page: string, apiUrl: string | undefined): Directives {
  const api = apiUrl ? [new URL(apiUrl).origin] : [];
  const hashesOf = (tag: string) =>
    [...page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
      ([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
    );
  return {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...hashesOf('script')],
    'style-src': ["'self'", ...hashesOf('style')],
    'font-src': ["'self'", 'data:'],
    // Photos and recordings are previewed from blob: addresses before they are sent.
    'img-src': ["'self'", 'data:', 'blob:', ...api],
    'media-src': ["'self'", 'blob:', ...api],
    'connect-src': ["'self'", ...api, ...api.map((origin) => origin.replace('http', 'ws'))],
    'manifest-src': ["'self'", ...api],
    'worker-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
}

export function policyText(directives: Directives): string {
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ');
}
